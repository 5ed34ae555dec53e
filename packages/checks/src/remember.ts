/** A compiled pattern may grow to 8 MB of a Worker's 128, so few are kept. */
const KEPT = 8;

/** Keeps the latest results of a pure compiler: cases share few sources, and compiling costs more than using. */
export function remember<T>(compile: (source: string) => T): (source: string) => T {
  const kept = new Map<string, T>();
  return (source) => {
    let compiled = kept.get(source);
    if (compiled === undefined) {
      compiled = compile(source);
      if (kept.size >= KEPT) kept.clear();
      kept.set(source, compiled);
    }
    return compiled;
  };
}
