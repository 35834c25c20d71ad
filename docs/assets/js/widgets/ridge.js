// The overfitting figure, whose settings here give it a slider for the penalty.

export { mount } from "./overfit.js";
