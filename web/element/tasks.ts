/** Lets the page do other work. Unlike a timer, a message is not slowed in a background tab. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise<void>((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
