// What the page shares with its on-demand modules. tools/bundle.js keeps all of it in one file.
import "./controls/index.js";
import "./figures.js";
