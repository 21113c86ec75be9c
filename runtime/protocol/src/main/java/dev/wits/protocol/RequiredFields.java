package dev.wits.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Refuses a message with a null, or nothing, for a field that is not {@link Nullable}, or with a null in a list or a map. */
final class RequiredFields extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated field) {
        if (field instanceof AnnotatedParameter parameter
                && parameter.getDeclaringClass().isRecord()
                && parameter.getIndex() < parameter.getDeclaringClass().getRecordComponents().length) {
            RecordComponent component = parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()];
            return JsonSetter.Value.construct(whenAbsent(component), Nulls.FAIL);
        }
        return super.findSetterInfo(field);
    }

    private static Nulls whenAbsent(RecordComponent component) {
        Class<?> type = component.getType();
        if (type.isPrimitive() || component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            return Nulls.DEFAULT;
        }
        boolean leavesOutWhatIsEmpty = component.getDeclaringRecord().isAnnotationPresent(JsonInclude.class);
        return leavesOutWhatIsEmpty && !type.isEnum() ? Nulls.AS_EMPTY : Nulls.FAIL;
    }
}
