kind:
  description: A container of a Kubernetes Pod, Job or Deployment.
  fields:
    file: {is: Text, description: "The definition: from this folder, or with a leading / from the work tree's root."}
    context: {is: Text, description: "The context of kubectl's that names the cluster. No other is ever used."}
    service?: {is: Text, description: 'The container that the agent runs in, as NAME or WORKLOAD/NAME. It may be left out if there is only one.'}
    deadline_seconds?: {is: Deadline, description: 'How long one start of the sandbox may take. Left out, it is 30 at most.'}
    stop_when?: StopCondition
