kind:
  description: The sandbox of Codex, from a project's .codex/config.toml.
  fields:
    file: {is: Text, description: "The definition: from this folder, or with a leading / from the work tree's root."}
    deadline_seconds?: {is: Deadline, description: 'How long one start of the sandbox may take. Left out, it is 30 at most.'}
    stop_when?: StopCondition
