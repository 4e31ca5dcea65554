// boot.js leaves these for the modules that follow it.
declare var site: import("./types.js").Site;
declare var plotlyLoaded: Promise<unknown>;
declare var shellAwaited: boolean | undefined;
declare var earlyTexts: Map<string, Promise<string>>;
declare var earlyWorker: { worker: Worker; broken: boolean } | undefined;

// The bundler gives Python files and worksheets as text.
declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.md" {
  const source: string;
  export default source;
}

// The part of Plotly that the shell calls.
declare var Plotly: {
  react(host: HTMLElement, data: object[], layout: object, config: object): Promise<unknown>;
  purge(host: HTMLElement): void;
  toImage(figure: object, options: object): Promise<string>;
};
