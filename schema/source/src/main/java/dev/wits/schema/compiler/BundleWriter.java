package dev.wits.schema.compiler;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.Extension;
import dev.wits.program.Origin;
import dev.wits.program.Parameter;
import dev.wits.program.Program;
import dev.wits.program.bundle.BundleFeatures;
import dev.wits.program.bundle.BundleReader;
import dev.wits.program.bundle.EnumSpelling;
import dev.wits.program.catalogue.AttributeType.Range;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.ValueType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a program as a bundle. The same program always gives the same bytes. */
public final class BundleWriter {
    private final Program program;
    private final JsonGenerator json;
    private final ExpressionWriter expressions;
    private final NodeWriter nodes;

    private BundleWriter(Program program, JsonGenerator json) {
        this.program = program;
        this.json = json;
        this.expressions = new ExpressionWriter(json);
        this.nodes = new NodeWriter(program, json, expressions, new ArrayList<>());
    }

    public static byte[] write(Program program) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.setPrettyPrinter(new LinePerItem());
            new BundleWriter(program, json).writeAll();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void writeAll() throws IOException {
        json.writeStartObject();
        json.writeNumberField("bundle", BundleReader.VERSION);
        writeTexts("features", BundleFeatures.neededBy(program));
        writeSpace();
        writePalette();
        json.writeArrayFieldStart("blackboards");
        for (Map.Entry<String, Map<String, Variable>> blackboard :
                program.blackboards().entrySet()) {
            json.writeStartObject();
            json.writeStringField("name", blackboard.getKey());
            writeVariables(blackboard.getValue().values());
            json.writeEndObject();
        }
        json.writeEndArray();
        writeBehaviors("behaviors", program.behaviors().values());
        writeBehaviors("reusable", program.reusable().values());
        nodes.writeList("archetypes", List.copyOf(program.archetypes().values()));
        nodes.writeList("scenarios", program.scenarios());
        writeExtensions();
        writeTexts("behaviorValues", program.behaviorValues());
        writeTexts("events", program.events());
        json.writeObjectFieldStart("enums");
        for (ValueType type : expressions.enums()) {
            writeTexts(type.name(), type.values());
        }
        json.writeEndObject();
        if (!expressions.objectTypes().isEmpty()) {
            writeTexts("objectTypes", expressions.objectTypes());
        }
        json.writeObjectFieldStart("levels");
        for (Map.Entry<String, byte[]> file : new TreeMap<>(program.levels().enclosed()).entrySet()) {
            json.writeBinaryField(file.getKey(), file.getValue());
        }
        json.writeEndObject();
        writeSourceMap();
        json.writeEndObject();
    }

    private void writeSpace() throws IOException {
        if (program.space().yIsUp()) {
            json.writeStringField("up", "Y");
        }
        if (program.space().unitsPerMetre() != 1) {
            json.writeFieldName("unitsPerMetre");
            expressions.writeConstant(program.space().unitsPerMetre());
        }
    }

    private void writePalette() throws IOException {
        json.writeArrayFieldStart("types");
        for (DeclaredType type : program.palette().types()) {
            writeType(type);
        }
        json.writeEndArray();
        json.writeObjectFieldStart("properties");
        for (Map.Entry<String, ValueType> property :
                program.palette().properties().entrySet()) {
            json.writeStringField(property.getKey(), expressions.nameOf(property.getValue()));
        }
        json.writeEndObject();
    }

    private void writeType(DeclaredType type) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", EnumSpelling.of(type.namespace()));
        json.writeStringField("name", type.name());
        switch (type.namespace()) {
            case ACTION -> json.writeBooleanField("instant", type.instant());
            case CONTROL -> json.writeBooleanField("decorator", type.decorator());
            case FUNCTION -> json.writeStringField("result", expressions.nameOf(type.result()));
            case FACT -> json.writeStringField("home", EnumSpelling.of(type.home()));
            default -> {}
        }
        json.writeArrayFieldStart("parameters");
        for (Parameter parameter : type.parameters()) {
            writeParameter(parameter, /* saysIfRequired= */ true);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeParameter(Parameter parameter, boolean saysIfRequired) throws IOException {
        startVariable(parameter.variable());
        if (saysIfRequired) {
            json.writeBooleanField("required", parameter.attribute().required());
        }
        Range range = parameter.attribute().range();
        writeBound("min", range.min());
        writeBound("max", range.max());
        json.writeEndObject();
    }

    private void writeBound(String name, double bound) throws IOException {
        if (Double.isFinite(bound)) {
            json.writeFieldName(name);
            expressions.writeConstant(bound);
        }
    }

    private void writeBehaviors(String name, Collection<CompiledBehavior> behaviors) throws IOException {
        json.writeArrayFieldStart(name);
        for (CompiledBehavior behavior : behaviors) {
            json.writeStartObject();
            json.writeArrayFieldStart("variables");
            for (Variable variable : behavior.own()) {
                startVariable(variable);
                json.writeEndObject();
            }
            for (Parameter parameter : behavior.parameters()) {
                writeParameter(parameter, parameter.attribute().required());
            }
            json.writeEndArray();
            expressions.enter(behavior);
            json.writeFieldName("definition");
            nodes.write(behavior.definition());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeExtensions() throws IOException {
        if (program.extensions().isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("extensions");
        for (Extension extension : program.extensions()) {
            json.writeStartObject();
            writeTexts("archetypes", extension.archetypes());
            json.writeStringField("variant", extension.variant());
            json.writeArrayFieldStart("definitions");
            for (CompiledNode definition : extension.definitions()) {
                String name = definition.text("Name");
                expressions.enter(requireNonNull(program.behaviors()
                        .getOrDefault(name, program.reusable().get(name))));
                nodes.write(definition);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeVariables(Collection<Variable> variables) throws IOException {
        json.writeArrayFieldStart("variables");
        for (Variable variable : variables) {
            startVariable(variable);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void startVariable(Variable variable) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", variable.name());
        json.writeStringField("type", expressions.nameOf(variable.type()));
        json.writeStringField("home", EnumSpelling.of(variable.home()));
        json.writeFieldName("initial");
        expressions.write(variable.initial());
    }

    private void writeSourceMap() throws IOException {
        Map<String, Integer> files = new LinkedHashMap<>();
        program.sources().keySet().forEach(file -> files.put(file, files.size()));
        json.writeObjectFieldStart("sourceMap");
        json.writeArrayFieldStart("nodes");
        for (CompiledNode node : nodes.written()) {
            Origin origin = node.origin();
            json.writeStartArray();
            json.writeNumber(files.computeIfAbsent(origin.file(), unused -> files.size()));
            json.writeNumber(origin.line());
            json.writeNumber(origin.column());
            json.writeString(origin.label());
            json.writeNumber(origin.ordinal());
            json.writeEndArray();
        }
        json.writeEndArray();
        writeTexts("files", files.keySet());
        writeTexts("sources", program.sources().values());
        json.writeEndObject();
    }

    private void writeTexts(String name, Collection<String> texts) throws IOException {
        json.writeFieldName(name);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    /** Starts a line for each node and declaration, so that errors and diffs have lines to name. */
    private static final class LinePerItem extends MinimalPrettyPrinter {
        @Override
        public void writeStartObject(JsonGenerator json) throws IOException {
            json.writeRaw(json.getOutputContext().getParent().inArray() ? "\n{" : "{");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
            json.writeRaw(json.getOutputContext().getParent().inRoot() ? ",\n" : ",");
        }
    }
}
