import { createTextScreen } from "../shell/text-screen.js";

/** @param {HTMLElement} main */
export const createScreen = (main) => createTextScreen("mark", main);
