/** Variables as `process.env` holds them. */
export type Environment = Record<string, string | undefined>;

// What `git rev-parse --local-env-vars` lists, and the variables that change how git reads paths or prints diffs.
// An inherited GIT_DIR beats the current folder, so any of these could point a child at the user's repository.
const gitRepositoryVariable =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|CONFIG|CONFIG_PARAMETERS|CONFIG_COUNT|GRAFT_FILE|NO_REPLACE_OBJECTS|REPLACE_REF_BASE|PREFIX|INTERNAL_SUPER_PREFIX|SHALLOW_FILE|NAMESPACE|QUARANTINE_PATH|DIFF_OPTS|EXTERNAL_DIFF|\w+_PATHSPECS)$/;

// The command line's store and tree remote. Either may hold a password, and opens every run that is kept there.
const runStorage = /^GATEWRIGHT_(STORE|TREES)$/;

const modelCredential =
  /^(ANTHROPIC_|CLAUDE_CODE_|OPENAI_|AZURE_OPENAI_|CODEX_|GEMINI_|OPENROUTER_|COPILOT_)|^(GOOGLE|GOOGLE_GENERATIVE_AI|MISTRAL|DEEPSEEK|GROQ|XAI|DASHSCOPE|MOONSHOT|CURSOR)_API_KEY$|^AWS_BEARER_TOKEN_BEDROCK$/;

/**
 * A copy of an environment for a child process, without git's repository variables or those that say where runs are
 * kept. Model credentials are removed too, unless the child is itself an agent and needs them.
 */
export function scrubEnvironment(env: Environment, { keepCredentials = false } = {}): Environment {
  const dropped = (name: string) =>
    gitRepositoryVariable.test(name) || runStorage.test(name) || (!keepCredentials && modelCredential.test(name));
  return Object.fromEntries(Object.entries(env).filter(([name]) => !dropped(name)));
}
