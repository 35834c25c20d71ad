site_name: 집 세 채로 배우는 선형 회귀
site_url: !ENV [SITE_URL, null]
repo_url: !ENV [REPO_URL, null]
edit_uri: ""

extra:
  # Optional lessons to leave out, such as "spark spark-pipeline pytorch".
  leave_out: !ENV [LEAVE_OUT, ""]

hooks: [sitegen/hooks.py]
watch: [snippets]
# The build's inputs, and the theme's files that no page asks for.
exclude_docs: |
  assets/css/
  assets/js/
  assets/stylesheets/
  assets/javascripts/lunr/
  assets/javascripts/workers/
  *.js.map
  terms/
  notation.toml
  search.toml

not_in_nav: |
  worksheets/
  slides/
  book.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: sitegen/material/theme
  language: ko
  font: false
  favicon: assets/logo.svg
  logo: assets/logo.svg
  features:
    - content.code.copy
    - content.tabs.link
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: 어두운 화면으로 전환 }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: 밝은 화면으로 전환 }

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { permalink: "#", toc_depth: 2 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

plugins:
  # It renders one notebook, the lab, which sitegen/hooks.py hands to it.
  - mkdocs-jupyter: { execute: false, cache: false, ignore: ["*.md"] }
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      reconfigure_search: false
      languages:
        - locale: ko
          name: 한국어
          default: true
          admonition_translations:
            question: 생각해 보기
            answer: 답
            summary: 세 줄 요약
          nav_translations:
            The idea: 원리
            Build it: 직접 구현하기
            Solve the puzzle: 답이 다른 이유
            At scale: 데이터가 커지면
            A model to defend: 믿을 수 있는 모델
            Onward: 그다음
            Reference: 찾아보기
        - locale: en
          name: English
          site_name: Linear Regression in Three Houses
          theme:
            palette:
              - toggle: { name: Switch to dark mode }
              - toggle: { name: Switch to light mode }

nav:
  - index.md
  - The idea:
      - hypothesis.md
      - cost.md
      - gradient.md
      - gradient-descent.md
  - Build it:
      - pure-python.md
      - numpy.md
      - scikit-learn.md
  - Solve the puzzle:
      - exact-answer.md
      - normal-equation.md
      - projection.md
      - learning-rate.md
      - curvature.md
      - feature-scaling.md
      - momentum.md
  - At scale:
      - spark.md
      - four-ways.md
      - lab.md
  - A model to defend:
      - pandas.md
      - real-data.md
      - features.md
      - overfitting.md
      - regularisation.md
      - uncertainty.md
      - prediction-ranges.md
      - significance.md
      - anova.md
      - summary-table.md
      - messy-data.md
      - pipelines.md
      - project.md
      - practice.md
      - ship-it.md
      - spark-pipeline.md
      - your-data.md
  - Onward:
      - next.md
      - pytorch.md
  - Reference:
      - troubleshooting.md
      - glossary.md
      - command.md
      - progress.md
      - teaching.md
      - licences.md
