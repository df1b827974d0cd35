// A card as a picture, in no pile.

import { drawFace } from "../art/face.js";
import { el } from "../dom.js";

/** @param {string | null} name null for a back @param {import("../table/frame.js").FaceSize} size */
export const pictureCard = (name, size) =>
  el("span", { class: name ? "picture-card" : "picture-card back" }, name && drawFace(name, size));
