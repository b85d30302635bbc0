/** On the page at once, whether they count or not. */
export const MOST_FILES = 2000;

/** In bytes. */
export const LARGEST_ZIP = 100e6;
export const MOST_UNZIPPED = 200e6;

/** Of JSON. Browsers give a tab about five million, which the other pages need too. */
export const MOST_KEPT_CHARACTERS = 3.5e6;
