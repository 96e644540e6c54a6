import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.message.ApiMessageType;
import org.apache.kafka.common.message.RequestHeaderData;
import org.apache.kafka.common.message.ResponseHeaderData;
import org.apache.kafka.common.protocol.Message;
import org.apache.kafka.common.requests.RequestUtils;

// Prints a line of JSON for each version of each API in the jar: a request and a response as Kafka's classes
// serialise them, and the values that were put in their fields. No field has its default, and few are alike.
public class Exchanges {
    static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    static final ObjectMapper MAPPER = new ObjectMapper().enable(JsonParser.Feature.ALLOW_COMMENTS);

    // One value, as Kafka's converters take it and as `brokerlab inspect --json` should give it.
    record Value(JsonNode given, JsonNode shown) {
        Value(JsonNode both) { this(both, both); }
    }

    final short version;
    final Map<String, JsonNode> sharedStructs = new HashMap<>();
    int counter = 0;

    Exchanges(short version) { this.version = version; }

    boolean isPresent(JsonNode field) {
        String versions = field.path(field.has("versions") ? "versions" : "taggedVersions").asText();
        String[] ends = versions.split("[-+]");
        int last = versions.endsWith("+") ? Short.MAX_VALUE : Integer.parseInt(ends[ends.length - 1]);
        return Integer.parseInt(ends[0]) <= version && version <= last;
    }

    Value struct(JsonNode fields, boolean isTop) {
        ObjectNode given = JSON.objectNode(), shown = JSON.objectNode();
        for (JsonNode field : fields) {
            if (!isPresent(field)) continue;
            String name = field.get("name").asText(), type = field.get("type").asText();
            Value value = type.startsWith("[]") ? array(field, type.substring(2), isTop ? 2 : 1) : single(field, type);
            given.set(name.substring(0, 1).toLowerCase() + name.substring(1), value.given);
            shown.set(name.substring(0, 1).toUpperCase() + name.substring(1), value.shown);
        }
        return new Value(given, shown);
    }

    Value array(JsonNode field, String type, int size) {
        ArrayNode given = JSON.arrayNode(), shown = JSON.arrayNode();
        for (int i = 0; i < size; i++) {
            Value entry = single(field, type);
            given.add(entry.given);
            shown.add(entry.shown);
        }
        return new Value(given, shown);
    }

    Value single(JsonNode field, String type) {
        int number = 40 + counter++ % 80;
        return switch (type) {
            case "bool" -> new Value(JSON.booleanNode(!field.path("default").asBoolean()));
            case "int8", "int16", "uint16", "int32", "uint32", "int64" -> new Value(JSON.numberNode(number));
            case "float64" -> new Value(JSON.numberNode(number + 0.5));
            case "string" -> new Value(JSON.textNode("s" + number));
            case "bytes" -> new Value(JSON.binaryNode(("b" + number).getBytes()), JSON.textNode("b" + number));
            case "uuid" -> new Value(JSON.textNode(new Uuid(7, number).toString()),
                                     JSON.textNode(new java.util.UUID(7, number).toString()));
            case "records" -> new Value(JSON.binaryNode(new byte[0]), JSON.objectNode().set("Batches", JSON.arrayNode()));
            default -> struct(field.has("fields") ? field.get("fields") : sharedStructs.get(type), false);
        };
    }

    void put(ObjectNode line, String key, Message header, short headerVersion, Message empty) throws Exception {
        String name = empty.getClass().getSimpleName().replaceAll("Data$", "");
        JsonNode schema = MAPPER.readTree(Message.class.getResourceAsStream("/common/message/" + name + ".json"));
        for (JsonNode struct : schema.path("commonStructs")) sharedStructs.put(struct.get("name").asText(), struct.get("fields"));
        Value body = struct(schema.get("fields"), true);
        Message message = (Message) Class.forName(empty.getClass().getName() + "JsonConverter")
            .getMethod("read", JsonNode.class, short.class).invoke(null, body.given, version);
        ByteBuffer bytes = RequestUtils.serialize(header, headerVersion, message, version);
        byte[] frame = ByteBuffer.allocate(4 + bytes.remaining()).putInt(bytes.remaining()).put(bytes).array();
        line.putObject(key).put("hex", HexFormat.of().formatHex(frame)).set("body", body.shown);
    }

    public static void main(String[] arguments) throws Exception {
        for (ApiMessageType api : ApiMessageType.values()) {
            for (short version = api.lowestSupportedVersion(); version <= api.highestSupportedVersion(true); version++) {
                int id = 1000 + 100 * api.apiKey() + version;
                ObjectNode line = JSON.objectNode().put("api", api.name).put("key", api.apiKey()).put("version", version)
                    .put("stable", version <= api.highestSupportedVersion(false));
                RequestHeaderData header = new RequestHeaderData().setRequestApiKey(api.apiKey())
                    .setRequestApiVersion(version).setCorrelationId(id).setClientId("me");
                new Exchanges(version).put(line, "request", header, api.requestHeaderVersion(version), api.newRequest());
                new Exchanges(version).put(line, "response", new ResponseHeaderData().setCorrelationId(id),
                                           api.responseHeaderVersion(version), api.newResponse());
                System.out.println(line);
            }
        }
    }
}
