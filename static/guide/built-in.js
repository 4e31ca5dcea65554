// One of the site's own guides, with its place in the course.
import { html } from "../shell/dom.js";
import { sitLesson } from "./lesson.js";
import { parseGuide } from "./parse.js";
import { createPlayer } from "./player.js";
import { course, keeperOf } from "./progress.js";
import { createWorkshop } from "./workshop/index.js";

/**
 * @param {import("../types.js").Listed} listed
 * @param {string} markdown
 * @param {HTMLElement} main
 * @param {HTMLElement} tools
 */
export function playBuiltIn(listed, markdown, main, tools) {
  const guide = parseGuide(markdown);
  const following = course().includes(listed) ? course()[course().indexOf(listed) + 1] : undefined;
  const onward = following
    ? html(
        "a",
        { class: "button primary", href: `#/learn/${following.id}`, title: following.title },
        "Next guide",
      )
    : undefined;
  const own = sitLesson(guide, keeperOf(listed));
  const workshop = createWorkshop(listed.id, main);
  return createPlayer(
    { name: listed.id, own, forClass: () => sitLesson(guide), onward, workshop },
    main,
    tools,
  );
}
