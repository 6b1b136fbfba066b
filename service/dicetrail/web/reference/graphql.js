const defaultQuery = `# Ctrl-Enter runs this. Ctrl-Space completes.
# The book at the top left lists every field.
#
# With an API key or a trail's token, set Headers to
# {"Authorization": "Bearer <key>"}
# and re-fetch the schema (bottom left).

mutation Roll {
  diceRoll(input: { expression: "4d6kh3" }) {
    id
    seed
    result {
      total
      text
    }
  }
}
`;

// The service has no incremental delivery, and GraphiQL subscribes only over WebSockets.
const ask = GraphiQL.createFetcher({ url: "/graphql", enableIncrementalDelivery: false });

/**
 * A subscription's results, as the observable that GraphiQL takes.
 * @param {object} request
 * @param {Record<string, string>} [given] The headers.
 */
const subscription = (request, given) => ({
  /** @param {{next: (result: object) => void, error: (error: Error) => void, complete: () => void}} observer */
  subscribe(observer) {
    const stop = new AbortController();
    const headers = { ...given, Accept: "text/event-stream", "Content-Type": "application/json" };
    const listen = async () => {
      const response = await fetch("/graphql", { method: "POST", headers, body: JSON.stringify(request), signal: stop.signal });
      if (!response.ok) return observer.next(await response.json());
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = "", read; !(read = await reader.read()).done; ) {
        const lines = (rest + read.value).split("\n");
        rest = lines.pop();
        for (const line of lines) if (line.startsWith("data: ")) observer.next(JSON.parse(line.slice(6)));
      }
    };
    listen().then(observer.complete, (error) => stop.signal.aborted || observer.error(error));
    return { unsubscribe: () => stop.abort() };
  },
});

function fetcher(request, options) {
  const chosen = options?.documentAST?.definitions.find(
    ({ operation, name }) => operation && (!request.operationName || name?.value === request.operationName),
  );
  return chosen?.operation === "subscription" ? subscription(request, options.headers) : ask(request, options);
}

// GraphiQL's history would keep each request's headers, and so its key, on disk.
const withoutHeaders = (json) => JSON.stringify(JSON.parse(json), (name, part) => (name === "headers" ? undefined : part));
const storage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, /:(queries|favorites)$/.test(key) ? withoutHeaders(value) : value),
  removeItem: (key) => localStorage.removeItem(key),
  clear() {
    for (const key of Object.keys(localStorage)) if (key.startsWith("graphiql:")) localStorage.removeItem(key);
  },
};

ReactDOM.createRoot(document.getElementById("explorer")).render(
  React.createElement(GraphiQL, { fetcher, storage, defaultQuery, defaultEditorToolsVisibility: true }),
);
