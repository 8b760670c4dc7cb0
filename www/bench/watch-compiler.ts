/** Times each request to the compiler's worker, so that running the cases does not count. */
export function watchCompiler(): void {
  const times: number[] = [];
  Object.assign(window, { compileTimes: times });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === "compile") {
      const began = performance.now();
      this.addEventListener("message", ({ data }) => data.id === message.id && times.push(performance.now() - began));
    }
    postMessage.call(this, message, ...rest);
  };
}
