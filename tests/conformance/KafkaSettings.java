// Prints every setting of Kafka's broker, the internal ones too, with its default. One that has none is a comment.
import kafka.server.KafkaConfig;
import org.apache.kafka.common.config.ConfigDef;

public class KafkaSettings {
  public static void main(String[] arguments) {
    for (ConfigDef.ConfigKey key : KafkaConfig.configDef().configKeys().values()) {
      String usual = key.hasDefault() ? ConfigDef.convertToString(key.defaultValue, key.type) : null;
      System.out.println(usual == null ? "#" + key.name + "=" : key.name + "=" + usual);
    }
  }
}
