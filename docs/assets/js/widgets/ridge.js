// The overfitting figure, to which pages/widgets/ridge.py adds a penalty.

export { mount } from "./overfit.js";
