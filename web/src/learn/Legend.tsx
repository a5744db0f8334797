const WALKERS = ["right-hand", "left-hand", "pledge", "tremaux", "flood-fill"];

/** What the signs in a picture mean. */
export function Legend({ solvers, isAnswer }: { solvers: string[]; isAnswer: boolean }) {
  const has = (...names: string[]): boolean =>
    !isAnswer && solvers.some((it) => names.includes(it));
  const searches = has("dfs", "bfs", "astar", "dijkstra", "greedy", "jps", "dead-end-fill");
  const parts = [
    "■ is the start, and ◆ the goal.",
    (isAnswer || has(...WALKERS)) && "The yellow arrow is the walker.",
    has("right-hand", "left-hand", "pledge") && "Its hand is on the orange wall.",
    searches &&
      "Shaded places have been visited, pink rings wait their turn, and red is the route.",
    has("astar", "greedy", "jps") &&
      "g is the distance so far, h the estimate of the rest, and f their sum.",
    "In a square maze a passage is a step too, so two steps lead from cell to cell.",
  ];
  return <p class="counters">{parts.filter(Boolean).join(" ")}</p>;
}
