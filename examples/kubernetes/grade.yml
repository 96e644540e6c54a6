# Grades a class in four pods. The claim `class` (ReadWriteMany) holds points.yml and submissions/<name>/.
# A pod that is evicted is started again, and goes on where it stopped.
#
#   kubectl apply -f grade.yml && kubectl wait --for=condition=complete --timeout=6h job/brokerlab-grade
#   kubectl apply -f merge.yml
apiVersion: batch/v1
kind: Job
metadata:
  name: brokerlab-grade
spec:
  completionMode: Indexed
  completions: 4 # the same as SHARDS
  parallelism: 4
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
              exec brokerlab grade submissions/*/ --points points.yml --jobs 2 \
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
