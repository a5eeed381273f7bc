export const STYLE = { naming: "camelCase", indentation: "Two spaces", imports: "Sorted", error_handling: "Throws" };
export const FOUND = { output: { task_related: { files: ["a.txt"] }, code_style: STYLE } };

export const criteria = (...names) => names.map((name) => ({ name, description: `Before the commit, ${name} holds` }));

/** An aligner's answer that fits a new feature, or a task of no type. */
export const draft = (more = {}) => ({
  output: {
    task_goal: "Orders can be printed.",
    acceptance_criteria: criteria("functionality", "no_regression", "style_compliant"),
    in_scope: ["Printing"],
    out_of_scope: ["Tax"],
    always_do: ["Use cents"],
    ask_first: ["New packages"],
    never_do: [],
    ...more,
  },
});

export const alignModel = { namer: { output: { id: "print" } }, explorer: FOUND, aligner: draft() };

/** The path of one of a task's files. */
export const taskFile = (name, id = "print") => `.lazygophers/tasks/${id}/${name}`;
export const INDEX = ".lazygophers/tasks/index.json";
