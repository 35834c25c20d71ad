// The site's own addresses, wherever it is hosted.

const script = self.document?.querySelector("script[src*='assets/js/']");
const address = new URL(script?.getAttribute("src") ?? "", location.href);

/** The root: two folders above the scripts, or the folder of sw.js. */
export const ROOT = new URL("registration" in self ? "./" : "../../", address);

/** The page's language. A worker has none. */
export const LANGUAGE = self.document?.documentElement.lang;

/** The home page of that language. */
export const HOME = new URL(LANGUAGE === "ko" ? "" : `${LANGUAGE}/`, ROOT);
