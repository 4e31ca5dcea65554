// The shapes of what Python sends. lab/kit is their other side.

/**
 * @typedef {Record<string, any>} Values Settings by name.
 * @typedef {Record<string, (string | boolean)[]>} When
 *
 * @typedef {object} Setting
 * @property {string} name
 * @property {"number" | "count" | "stepper" | "seed" | "choice" | "tabs" | "switch" | "edits" | "pick" | "text" | "state" | "file"} kind
 * @property {string} label
 * @property {any} default
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {boolean} [whole]
 * @property {boolean} [log]
 * @property {string | null} [atMost]
 * @property {When} [cappedWhen]
 * @property {[string, string][]} options
 * @property {Record<string, When>} [only]
 * @property {number[]} jumps
 * @property {number} pace
 * @property {number} limit
 * @property {boolean} [many]
 * @property {string} [hint]
 * @property {When} [when]
 * @property {boolean} [more]
 * @property {string} [follows]
 * @property {[setting: string, key: string]} [part] Where to find which of a file's tables is in use.
 * @property {string[]} [stays] The choices that stay as they are when a new table comes.
 * @property {boolean} [private]
 * @property {string | null} [keptBy]
 * @property {boolean} [guess] Private state that Reset clears.
 *
 * @typedef {object} Lab
 * @property {string} id
 * @property {string} title
 * @property {string} question
 * @property {string} part
 * @property {string | null} about
 * @property {Setting[]} settings
 * @property {{label: string, values: Values, when: When}[]} presets
 * @property {boolean} resets
 * @property {boolean} scripted
 * @property {boolean} atWork Whether it also has a script in scikit-learn or SciPy.
 * @property {string} lesson
 * @property {string | null} view
 *
 * @typedef {object} Listed A guide, as the home page knows it.
 * @property {string} id
 * @property {string} title
 * @property {"core" | "beyond" | "lecture"} path
 * @property {number} length In steps.
 * @property {string} file
 * @property {number} storedSteps How many of its first steps have stored views.
 * @property {string[]} views The files that hold them.
 *
 * @typedef {object} Runtime
 * @property {string} folder
 * @property {import("pyodide").LockfileInfo} info
 * @property {Record<"stdlib" | "numpy" | "code" | "labs" | "rest" | "source", string>} packs
 * @property {string} frontLab The one lab whose code is among the first packs.
 * @property {number} bytes What must arrive before Python starts.
 *
 * @typedef {object} Site
 * @property {string} worker
 * @property {string} plotly
 * @property {Runtime} python
 * @property {string} scriptWorker Runs the reader's own Python.
 * @property {Record<"code" | "homework" | "write" | "mark", string>} sheets Stylesheets that load on demand.
 * @property {string} release
 * @property {Record<string, string>} pages
 * @property {Lab[]} labs
 * @property {Listed[]} guides
 * @property {string} glossary
 * @property {Record<"player" | "home", string[]>} scripts The files of two parts that load on demand.
 *
 * @typedef {{id: string, name: string, blob: Blob}} Upload The value of a file setting.
 *
 * @typedef {object} Readout
 * @property {"readout"} kind
 * @property {string} name
 * @property {string} label
 * @property {number | null} value
 * @property {string} text
 * @property {string} error
 * @property {string} note
 * @property {string | null} role
 * @property {boolean} spoiler
 * @property {boolean} [extra]
 *
 * @typedef {object} Summary A view, but for its figures.
 * @property {Readout[]} readouts
 * @property {string} caption
 * @property {string[]} layout
 * @property {number[]} heights
 * @property {number[]} widths
 * @property {string} badge
 * @property {string} refusal
 * @property {string} quantity
 * @property {number | null} progress
 * @property {Values} reached
 * @property {Record<string, {options: [string, string][], chosen: string[]}>} picks
 * @property {Record<string, number>} limits
 *
 * @typedef {{kind: string, id: string, title: string, sentence: string, spoiler: boolean, extra?: boolean, layered?: boolean, numbers?: Numbers}} Figure `layered` if only some of its layers are kept. `numbers` are its data, where these are not what is drawn.
 * @typedef {{width: number, height: number}} Size
 * @typedef {(string | number)[][]} Rows
 * @typedef {{columns: string[], rows: Rows, written?: Rows}} Numbers `written` is the rows as the page words them.
 *
 * @typedef {object} Context What a widget may ask of the open lab.
 * @property {Lab} lab
 * @property {() => Values} values The settings in use.
 * @property {(name: string) => Setting} setting
 * @property {(name: string) => boolean} free Whether the reader may change a setting.
 * @property {() => string[]} show What the link keeps of the lab. Empty for all of it.
 * @property {(changes: Values) => void} set
 * @property {(changes: Values) => void} preview Shows values without keeping them; {} ends it.
 * @property {<T>(work: Promise<T>) => Promise<T>} wait Keeps the page from reading as ready until `work` is done.
 * @property {() => boolean} concealed Whether spoilers are hidden.
 * @property {(id: string) => any} pinned The same figure in the pinned run.
 * @property {() => {figure: Figure, widget: Widget}[]} figures Everything on screen, for a report.
 * @property {(part: string, name: string) => Promise<any>} call Calls lab/<lab>/<part>.py's `name(settings)`.
 */

/**
 * @template [F=any]
 * @typedef {object} Widget
 * @property {(figure: F, size: Size) => void | Promise<void>} draw Also called when its size or the theme changes.
 * @property {(figure: F) => Numbers | Promise<Numbers>} [numbers]
 * @property {(figure: F) => Promise<string>} [image] As SVG text, with neither title nor background.
 * @property {() => void} [destroy]
 */

/**
 * @typedef {object} WidgetModule
 * @property {(host: HTMLElement, context: Context) => Widget} create
 * @property {(setting: string) => Promise<unknown>} [restore] The value of a setting that this widget keeps.
 */

export {};
