# Puts the shards of grade.yml together in grades/. It runs no submission, and fails if a shard is unfinished.
# It also fails if a row needs your attention. Then the grades are written, and its log lists those rows.
apiVersion: batch/v1
kind: Job
metadata:
  name: brokerlab-merge
spec:
  backoffLimit: 0
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions: [{type: DisruptionTarget}]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: merge
          image: brokerlab-grader
          workingDir: /class
          command:
            - sh
            - -c
            - |
              [ ! -f roster.csv ] || set -- --roster roster.csv
              exec brokerlab grade --merge shard-*/ --output grades "$@"
          volumeMounts:
            - {name: class, mountPath: /class}
      volumes:
        - name: class
          persistentVolumeClaim: {claimName: class}
