# Puts the shards of grade.yml together in grades/. It runs no submission, and fails if a shard is unfinished.
apiVersion: batch/v1
kind: Job
metadata:
  name: brokerlab-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: merge
          image: brokerlab-grader
          workingDir: /class
          command: [sh, -c, "exec brokerlab grade --merge shard-*/ --output grades"]
          volumeMounts:
            - {name: class, mountPath: /class}
      volumes:
        - name: class
          persistentVolumeClaim: {claimName: class}
