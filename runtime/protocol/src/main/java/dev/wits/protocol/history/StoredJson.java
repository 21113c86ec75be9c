package dev.wits.protocol.history;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.wits.protocol.ProtocolJson;
import java.io.IOException;

/** Messages as a history stores them: JSON without the fields' names. Only the process that wrote it ever reads it. */
final class StoredJson {

    private static final ObjectMapper MAPPER = JsonMapper.builder(ProtocolJson.factory())
            .annotationIntrospector(new RecordsAsArrays())
            .enable(SerializationFeature.WRITE_ENUMS_USING_INDEX)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private StoredJson() {}

    private static final class RecordsAsArrays extends JacksonAnnotationIntrospector {
        @Override
        public JsonFormat.Value findFormat(Annotated part) {
            return part instanceof AnnotatedClass && part.getRawType().isRecord()
                    ? JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)
                    : super.findFormat(part);
        }

        @Override
        public JsonInclude.Value findPropertyInclusion(Annotated part) {
            return JsonInclude.Value.empty();
        }
    }

    static byte[] write(Object message) {
        try {
            return MAPPER.writeValueAsBytes(message);
        } catch (IOException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static <T> T read(byte[] bytes, Class<T> type) {
        try {
            return MAPPER.readValue(bytes, type);
        } catch (IOException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
