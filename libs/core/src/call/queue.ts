export type Enqueue = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs each job once the one before it has ended, however it ended. */
export function createQueue(): Enqueue {
  let last: Promise<void> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.then(
      () => {},
      () => {},
    );
    return result;
  };
}
