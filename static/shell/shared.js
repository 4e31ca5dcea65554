// What the page shares with its on-demand modules. tools/bundle.js keeps all of it in one file.
import "./controls/index.js";
import "./figures.js";
import "./lab-page.js";
import "./lesson.js";
import "./text-screen.js";
import "../lecture/keys.js";
import "../lecture/looks.js";
