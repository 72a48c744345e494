# What every part has. A folder in ../parts gives it a name, which is also what it runs.
resources: [deployment.yaml, service.yaml, disruption-budget.yaml]
