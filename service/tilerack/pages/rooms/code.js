// A room's code, as people type or paste it.

import { foldCode } from "../common/text.js";

export const NOT_A_CODE = "A room code is six letters or digits.";

/** A whole link does as well as its code, and so does either at the end of a sentence. */
export const codeIn = (text) =>
  foldCode(text.replace(/.*room=(\w*).*/, "$1")).replace(/\p{P}+$/u, "");

export const isCode = (code) => /^[A-Z0-9]{6}$/.test(code);
