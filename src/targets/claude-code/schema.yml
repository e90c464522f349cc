kind:
  description: The sandbox of Claude Code, from a project's settings. It is observed through srt.
  fields:
    file: {is: Text, description: "The definition: from this folder, or with a leading / from the work tree's root."}
    deadline_seconds?: {is: Deadline, description: 'How long one start of the sandbox may take. Left out, it is 30 at most.'}
    stop_when?: StopCondition
