package dev.wits.schema.compiler;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.Program;
import dev.wits.program.SettingType;
import dev.wits.program.expression.Expr;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Writes nodes, and gives each its id: its place in {@code written}. */
record NodeWriter(Program program, JsonGenerator json, ExpressionWriter expressions, List<CompiledNode> written) {

    void writeList(String name, List<CompiledNode> nodes) throws IOException {
        if (!nodes.isEmpty()) {
            json.writeArrayFieldStart(name);
            for (CompiledNode node : nodes) {
                write(node);
            }
            json.writeEndArray();
        }
    }

    void write(CompiledNode node) throws IOException {
        CompiledBehavior spawned = program.behaviors().get(node.text("Behavior"));
        if (spawned != null && !node.type().isTreeNode()) {
            expressions.enter(spawned);
        }
        json.writeStartObject();
        json.writeNumberField("id", written.size());
        written.add(node);
        json.writeStringField("kind", node.type().name());
        if (!node.variant().isEmpty()) {
            json.writeStringField("variant", node.variant());
        }
        json.writeStringField("key", node.ownKey());
        writeSettings(node);
        if (!node.arguments().isEmpty()) {
            json.writeObjectFieldStart("arguments");
            for (Map.Entry<String, Expr> argument : node.arguments().entrySet()) {
                json.writeFieldName(argument.getKey());
                expressions.write(argument.getValue());
            }
            json.writeEndObject();
        }
        writeList("parts", node.parts());
        writeList("children", node.children());
        json.writeEndObject();
    }

    private void writeSettings(CompiledNode node) throws IOException {
        if (node.values().isEmpty()) {
            return;
        }
        json.writeObjectFieldStart("settings");
        for (SettingType setting :
                SettingType.of(node.type(), node.variant(), node.parent().map(CompiledNode::type))) {
            Expr value = node.values().get(setting.name());
            if (value == null) {
                continue;
            }
            json.writeFieldName(setting.name());
            if (!setting.isFixed()) {
                expressions.write(value);
            } else if (value instanceof Expr.Word word) {
                json.writeString(word.word());
            } else {
                expressions.writeConstant(((Expr.Constant) value).value());
            }
        }
        json.writeEndObject();
    }
}
