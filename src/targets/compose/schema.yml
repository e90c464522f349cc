kind:
  description: A service of a Compose file.
  fields:
    file: {is: Text, description: "The definition: from this folder, or with a leading / from the work tree's root."}
    service?: {is: Text, description: 'The service that the agent runs in. It may be left out if there is only one.'}
    deadline_seconds?: {is: Deadline, description: 'How long one start of the sandbox may take. Left out, it is 30 at most.'}
    stop_when?: StopCondition
