// The site's own addresses, wherever it is hosted.

/** The root: two folders above the scripts, or the folder of sw.js. */
export const ROOT = "document" in self
  ? new URL(
    "../../",
    /** @type {HTMLScriptElement} */ (
      document.querySelector("script[src*='assets/js/']")
    ).src,
  )
  : new URL("registration" in self ? "./" : "../../", location.href);

/** The page's language. A worker has none. */
export const LANGUAGE = self.document?.documentElement.lang;

/** The home page of that language. */
export const HOME = new URL(LANGUAGE === "ko" ? "" : `${LANGUAGE}/`, ROOT);
