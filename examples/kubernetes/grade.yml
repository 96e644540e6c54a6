# Grades a class in four pods. The claim `class` (ReadWriteMany) holds points.yml, a folder or an archive a student in
# submissions/, and perhaps roster.csv. It needs Kubernetes 1.29 or later.
#
# The Job ends as Failed if any row has no points, though all the others are graded. So merge in either case:
#
#   kubectl apply -f grade.yml
#   until kubectl get job/brokerlab-grade -o 'jsonpath={.status.conditions[*].type}' | grep -qwE 'Complete|Failed'
#   do sleep 30; done
#   kubectl logs --selector job-name=brokerlab-grade --prefix
#   kubectl apply -f merge.yml
apiVersion: batch/v1
kind: Job
metadata:
  name: brokerlab-grade
spec:
  completionMode: Indexed
  completions: 4 # the same as SHARDS
  parallelism: 4
  backoffLimitPerIndex: 3 # a shard that keeps failing does not stop the others
  podFailurePolicy:
    rules:
      # An eviction uses up no retry. The new pod goes on where the old one stopped.
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget}]
      # A row without points, or a wrong call, would only come again.
      - action: FailIndex
        onExitCodes: {containerName: grade, operator: In, values: [2]}
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: grade
          image: brokerlab-grader # what you built from the Dockerfile, under the name that you pushed it to
          workingDir: /class
          env:
            - {name: SHARDS, value: "4"}
          command:
            - sh
            - -c
            - |
              shard=`expr "$JOB_COMPLETION_INDEX" + 1`
              [ ! -f roster.csv ] || set -- --roster roster.csv
              exec brokerlab grade submissions/* --points points.yml --jobs 2 "$@" \
                --shard "$shard/$SHARDS" --output "shard-$shard"
          # This enables namespaces: an ordinary container may not make them, nor mount a /proc. Submissions run as
          # `nobody` inside the sandbox, but the pod itself has the node's privileges, so use nodes kept for this.
          securityContext:
            privileged: true
          # Each job may hold 2 GB of memory and 1 GB of files, which are in memory too.
          resources:
            requests: {cpu: "2", memory: 7Gi}
            limits: {memory: 7Gi}
          volumeMounts:
            - {name: class, mountPath: /class}
      volumes:
        - name: class
          persistentVolumeClaim: {claimName: class}
