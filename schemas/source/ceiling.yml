formats:
  tool-lock: ToolLock
extends:
  Boundary:
    ceiling?: CeilingSection
  TrialRecord:
    ceiling?: CeilingRecord
  Passport:
    ceiling?: CeilingSummary
$defs:
  Share: {type: number, minimum: 0, maximum: 1, title: 'a number from 0 to 1, such as 0.25 for 25%'}
  Effect: {enum: [read, write, both, unknown]}
  EffectBasis: {enum: [override, annotations, name, description, schema, none]}
  TaskSource: {enum: [declared, traffic, assumed]}
  GoalSource: {enum: [declared, classifier]}
  CeilingSection:
    description: Measures the isolation ceiling of an MCP configuration. A path with a leading / starts at the work tree's root.
    fields:
      configs?: {is: Texts, description: 'Client files. Without these or tools, they are found in the repository.'}
      tools?: {is: Texts, description: 'Saved tools/list answers, each named after its server.'}
      lock?: {is: Text, description: 'What ceiling --live wrote. Left out, it is /mcp-tools.lock.json.'}
      tasks?: {is: Text, description: 'A JSON or YAML file of the form {id: [tool, ...]}.'}
      traffic?: {is: Texts, description: Recorded calls to cut into tasks.}
      idle_gap_seconds?: {is: Positive, description: 'A longer pause in traffic starts a new task. Left out, it is 300.'}
      goals?: {is: Text, description: "An attacker's goals, in the form of the tasks. Left out, each writing tool is one."}
      overrides?:
        description: The effect of a tool, in place of what the classifier finds.
        type: object
        additionalProperties: {enum: [read, write, both]}
      min_coverage?: {is: Share, description: 'Left out, it is 0.8.'}
      max?: {is: Share, description: A higher ceiling fails.}
  CeilingSummary:
    description: The share of pairs of a task and a goal that no tool filter can separate.
    fields:
      ceiling?: {is: Share, description: Left out when it could not be measured.}
      max?: Share
      pairs: Count
      unisolatable: Count
      text_only: Count
      coverage: Share
      task_source: TaskSource
      goal_source: GoalSource
      caveat: Text
  CeilingRecord:
    description: A measured ceiling, and all that it was measured from.
    fields:
      summary: CeilingSummary
      section: CeilingSection
      inputs: {type: object, additionalProperties: Digest}
      tools: {list: {fields: {server: Text, name: Text, effect: Effect, basis: EffectBasis}}}
      causes: {list: {fields: {tool: Text, pairs: Count, input: Text, line: Positive}}}
  ToolLock:
    description: The tools that each server listed when it was last started.
    fields:
      format: FormatVersion
      servers:
        list:
          fields:
            name: Text
            launch_digest: {is: Digest, description: Of how the server is started. Another launch is another server.}
            tools: {list: Facts}
