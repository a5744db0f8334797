import type { Changes, Values } from "../address";
import type { LessonAbout, Names } from "../engine/types";
import { Check, Input, Select } from "../ui/fields";
import { CopyButton } from "../ui/messages";
import { WEAVES, sizeFor, withoutRows } from "../ui/shapes";

interface Props {
  values: Values;
  names: Names;
  about: LessonAbout | undefined;
  /** Takes changes that leave the maze as it is, and ones that make another. */
  restage: (changes: Changes) => void;
  remake: (changes: Changes) => void;
  mazeAsText: () => Promise<string>;
  saveText: () => void;
}

const LOOPS = [
  ["", "none"],
  ["0.5", "some"],
  ["1", "no dead ends"],
] as const;
const MOST_LANES = 6;
const LONG_NAMES: Values = {
  astar: "A*",
  jps: "jump points",
  dfs: "depth first",
  bfs: "breadth first",
};

export function Settings({ values, names, about, restage, remake, mazeAsText, saveText }: Props) {
  const chosen = values.solver?.split(",") ?? about?.chosen ?? [];
  /** Some solvers need flat squares or straight moves. Without any that is left, the engine picks one. */
  const only = (test: (solver: string) => boolean): Changes => ({
    solver: chosen.filter(test).join(","),
  });
  const anywhere = only((solver) => !["jps", "pledge"].includes(solver));
  const flag = (name: string, label: string, isDisabled = false) => (
    <Check
      label={label}
      isOn={values[name] === "true"}
      isDisabled={isDisabled}
      onChange={(isOn) => restage({ [name]: isOn ? "true" : "" })}
    />
  );
  const setGround = (field: string): void =>
    remake({
      ...anywhere,
      field,
      size: field ? "24x18" : "12",
      algorithm: "",
      shape: "",
      braid: "",
      weave: "",
      build: "",
      moves: "",
      style: "",
      islands: "",
    });
  const setShape = (shape: string): void =>
    remake({
      ...anywhere,
      ...withoutRows(values, names),
      shape: shape === "square" ? "" : shape,
      size: sizeFor(shape, values, "12"),
      weave: "",
    });
  const isPlain = !values.shape && !values.weave;

  return (
    <>
      <details>
        <summary>Solvers</summary>
        <fieldset class="grid" aria-label="Solvers to race">
          {names.solvers.map((solver) => {
            const isOn = chosen.includes(solver);
            const isDisabled = isOn
              ? chosen.length === 1
              : chosen.length >= MOST_LANES || !about?.solvers.includes(solver);
            const others = chosen.filter((other) => other !== solver);
            const onChange = (): void =>
              restage({ solver: (isOn ? others : [...others, solver]).join(",") });
            return (
              <Check
                key={solver}
                label={LONG_NAMES[solver] ?? solver}
                isOn={isOn}
                isDisabled={isDisabled || Boolean(values.answer)}
                onChange={onChange}
              />
            );
          })}
        </fieldset>
      </details>
      <details>
        <summary>Maze</summary>
        <div class="grid">
          <Select
            label="Ground"
            value={values.field}
            choices={[["", "maze"], ...names.fields]}
            onChange={setGround}
          />
          <Input
            label="Size"
            value={values.size}
            hint="12, or 20x10"
            onChange={(size) => remake({ size })}
          />
          {values.field ? (
            <Select
              label="Moves"
              value={values.moves}
              choices={[
                ["", "straight"],
                ["octile", "diagonal too"],
              ]}
              onChange={(moves) =>
                remake({
                  moves,
                  ...only(
                    (solver) => !moves || ["astar", "dijkstra", "greedy", "jps"].includes(solver),
                  ),
                })
              }
            />
          ) : (
            <>
              <Select
                label="Generator"
                value={values.algorithm ?? "backtracker"}
                choices={isPlain ? names.algorithms : names.anyShape}
                onChange={(algorithm) => remake({ algorithm })}
              />
              <Select
                label="Shape"
                value={values.shape ?? "square"}
                choices={names.shapes}
                onChange={setShape}
              />
              <Select
                label="Loops"
                value={values.braid}
                choices={LOOPS}
                onChange={(braid) => remake({ braid })}
              />
              {!values.shape && (
                <Select
                  label="Tunnels"
                  value={values.weave}
                  choices={WEAVES}
                  onChange={(weave) =>
                    remake({ ...anywhere, ...withoutRows(values, names), weave })
                  }
                />
              )}
            </>
          )}
          <Input label="Seed" value={values.seed} hint="0" onChange={(seed) => remake({ seed })} />
        </div>
        {flag("build", "Show it being carved", Boolean(values.field ?? values.edits))}
        {flag("islands", "Colour each piece of wall")}
        <Check
          label="Draw it in coloured blocks"
          isOn={values.style === "squares"}
          isDisabled={!about?.hasTiles}
          onChange={(isOn) => restage({ style: isOn ? "squares" : "" })}
        />
      </details>
      <details open={Boolean(values.answer) || undefined}>
        <summary>Check your own answer</summary>
        {about?.hasTiles && (
          <div class="row">
            <CopyButton label="Copy the maze as text" text={mazeAsText} />
            <button onClick={saveText}>Download it</button>
          </div>
        )}
        <div class="grid">
          <Input
            label="Your program's answer"
            value={values.answer}
            hint="RRDDL, or 1,1 2,1 3,1"
            isLong
            onChange={(answer) => restage({ answer })}
          />
          <Select
            label="It must be"
            value={values.expect}
            choices={[
              ["", "any route"],
              ["shortest", "a shortest route"],
              ["right-hand", "the right hand's"],
              ["left-hand", "the left hand's"],
            ]}
            onChange={(expect) => restage({ expect })}
          />
        </div>
      </details>
    </>
  );
}
