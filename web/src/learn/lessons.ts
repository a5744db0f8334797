import type { Values } from "../address";

export interface Lesson {
  name: string;
  point: string;
  values: Values;
}

export const FIRST: Lesson = {
  name: "The right hand",
  point:
    "Keep your right hand on the wall, and walk. Every wall here is joined to every other, so the hand must pass the exit.",
  values: {
    size: "12",
    algorithm: "binary-tree",
    seed: "7",
    solver: "right-hand",
    style: "squares",
  },
};

export const LESSONS: readonly Lesson[] = [
  FIRST,
  {
    name: "An island",
    point:
      "Each piece of wall has its own colour. The hand never leaves the outer wall, and the goal lies among islands. Drag the goal to the edge, and it arrives.",
    values: {
      size: "10",
      seed: "3",
      braid: "1",
      ends: "contest",
      solver: "right-hand",
      islands: "true",
    },
  },
  {
    name: "DFS or BFS",
    point:
      "Depth-first search goes on from the newest place, and finds some route. Breadth-first search goes on from the oldest, and finds a shortest one.",
    values: { size: "12", seed: "6", braid: "0.5", solver: "dfs,bfs" },
  },
  {
    name: "Dijkstra on hills",
    point:
      "Dark ground costs more to cross. Breadth-first search counts steps, and climbs straight over. Dijkstra counts cost, and finds the valleys.",
    values: { field: "hills", size: "22x16", seed: "15", solver: "bfs,dijkstra" },
  },
  {
    name: "A* or greedy",
    point:
      "Greedy looks only at how near the goal seems, so it is quick and easily misled. A* adds the distance so far, and its route is always a shortest one.",
    values: { field: "caves", size: "24x18", seed: "414", solver: "astar,greedy" },
  },
];
