type Schema = Record<string, unknown>;

const holdingSchemas = new Set(["items", "additionalProperties", "propertyNames", "anyOf", "oneOf", "allOf", "not"]);
const holdingNamed = new Set(["properties", "$defs"]);
const plain =
  /^(\$ref|type|title|description|default|enum|const|required|(min|max)(imum|Length|Items)|exclusiveM(in|ax)imum)$/;

/**
 * A schema that both Claude Code and the API take. The first exits on a keyword that draft 7 lacks, and the second wants
 * draft 2020-12. Whatever they may differ on moves into a description, where the model still reads it.
 */
export function plainSchema(schema: Schema): Schema {
  const kept: Schema = {};
  const moved: Schema = {};
  for (const [keyword, value] of Object.entries(schema)) {
    // Beside prefixItems, items means only the items that follow them.
    if (keyword === "items" && "prefixItems" in schema) moved.items = value;
    else if (holdingSchemas.has(keyword)) kept[keyword] = below(value);
    else if (holdingNamed.has(keyword)) {
      kept[keyword] = Object.fromEntries(Object.entries(Object(value)).map(([name, each]) => [name, below(each)]));
    } else (plain.test(keyword) ? kept : moved)[keyword] = value;
  }
  if (Object.keys(moved).length === 0) return kept;
  return { ...kept, description: `${kept.description ?? ""} ${JSON.stringify(moved)}`.trim() };
}

function below(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(below);
  return typeof value === "object" && value !== null ? plainSchema({ ...value }) : value;
}
