package dev.wits.importers.btcpp;

import dev.wits.importers.translation.GameType;
import dev.wits.importers.translation.GameType.Kind;
import dev.wits.importers.translation.InferredType;
import dev.wits.importers.translation.KnownFacts;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.program.Parameter;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's own nodes in a BehaviorTree.CPP file: those that a model describes, and those that are only used. */
final class NodeModels {
    private final TreeFiles files;
    private final Translation translation;
    private final KnownFacts knowledge;
    private final Map<String, GameType> modelled = new HashMap<>();

    NodeModels(TreeFiles files, Translation translation) {
        this.files = files;
        this.translation = translation;
        this.knowledge = translation.knowledge;
        files.models.forEach((id, model) -> {
            if (!model.category.startsWith("SubTree") || !files.trees.containsKey(id)) {
                modelled.put(id, declare(model, id));
            }
        });
    }

    private GameType declare(XmlNode model, String id) {
        if (model.category.startsWith("SubTree")) {
            translation.warn(model.origin, "this subtree is declared but has no body, so an action stands in for it");
        }
        GameType type = translation.type(kindOf(model.category), id, model.origin);
        type.help = model.children.stream()
                .filter(part -> !part.id.endsWith("_port"))
                .map(part -> Stream.concat(part.unread().values().stream(), textsIn(part.element))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" "))
                .strip();
        files.portsOf(id).forEach((name, port) -> describe(type.port(name), port));
        return type;
    }

    private static Stream<String> textsIn(Element element) {
        Stream<String> inner = element.children().stream()
                .flatMap(child -> Stream.concat(child.attributes().stream().map(Attribute::value), textsIn(child)));
        return Stream.concat(Stream.of(element.text()), inner)
                .map(LenientXml::plain)
                .filter(text -> !text.isEmpty());
    }

    private static void describe(GameType.Port port, XmlNode model) {
        port.origin = model.origin;
        port.direction = model.id.equals("input_port") ? "" : model.id.equals("output_port") ? "Out" : "InOut";
        String cpp = model.peek("type");
        Optional<ValueType> type = typeOf(cpp);
        type.ifPresent(port.guess::isGiven);
        port.hasStatedType = type.isPresent();
        port.unit = cpp.contains("milliseconds") ? "ms" : "";
        String initial = model.peek("default").replaceAll("^\"(.*)\"$", "$1");
        String remark = !cpp.isEmpty() && type.isEmpty() ? " In C++, " + cpp + "." : "";
        if (!initial.isEmpty()
                && port.direction.isEmpty()
                && BlackboardKeys.keyIn("", initial).isEmpty()) {
            String literal = literalFor(port, initial);
            if (InferredType.fits(InferredType.typeOf(literal), type.orElse(ValueType.STRING))) {
                port.guess.isGiven(InferredType.typeOf(literal));
                port.initial = literal;
            } else {
                remark += " Its default was " + initial + ".";
            }
        }
        port.help = (LenientXml.plain(model.element.text()).replaceAll("\\s+", " ") + remark).strip();
    }

    /** Any other type is the game's own, which gets it as text, as BehaviorTree.CPP does. */
    private static Optional<ValueType> typeOf(String cpp) {
        String plain = cpp.replace("std::", "").strip();
        if (plain.matches("(unsigned |signed )?(u?int(\\d+(_t)?)?|long|short|size_t)|unsigned|chrono::milliseconds")) {
            return Optional.of(ValueType.INT);
        }
        return switch (plain) {
            case "bool" -> Optional.of(ValueType.BOOL);
            case "float", "double" -> Optional.of(ValueType.FLOAT);
            case "string" -> Optional.of(ValueType.STRING);
            default -> Optional.empty();
        };
    }

    /** A port of a known type reads as much of a literal as suits it, such as the 1.5 of {@code 1.5f}. */
    private static String literalFor(GameType.Port port, String value) {
        ValueType type = port.guess.type();
        boolean isDigitForBool = type.equals(ValueType.BOOL) && value.strip().matches("[01]");
        if (port.guess.isSure() && isDigitForBool) {
            return String.valueOf(XmlNode.isTrue(value));
        }
        if (port.hasStatedType && type.equals(ValueType.INT)) {
            return value.replaceAll("^(-?\\d+)\\D.*", "$1");
        }
        return port.guess.isSure() && type.isNumber() ? value.replaceAll("(?<=^[-+\\d.]{1,20})[fF]$", "") : value;
    }

    private static Kind kindOf(String category) {
        return switch (category) {
            case "Condition" -> Kind.CONDITION;
            case "Control" -> Kind.CONTROL;
            case "Decorator" -> Kind.DECORATOR;
            default -> Kind.ACTION;
        };
    }

    /** Translates a use of one of the game's nodes, with these values for its ports. */
    OutputElement use(
            XmlNode node, Map<String, String> values, List<OutputElement> children, BlackboardKeys.Scope scope) {
        GameType known = modelled.get(node.id);
        GameType type = known != null && (children.isEmpty() || known.kind.tag.equals("Control"))
                ? known
                : translation.type(guessKind(node, children), node.id, node.origin);
        Map<String, XmlNode> ports = files.portsOf(node.id);
        Map<String, String> given = new LinkedHashMap<>(values);
        files.addDefaultKeys(node.id, given);
        OutputElement tag = translation.use(type, node.origin);
        given.forEach((name, value) -> {
            if (!ports.containsKey(name)) {
                guessDirection(type, name, value, node, scope);
            }
            give(tag, type.port(name), BlackboardKeys.keyIn(name, value), value, scope);
        });
        return tag.add(children);
    }

    private Kind guessKind(XmlNode node, List<OutputElement> children) {
        if (!children.isEmpty() || node.category.equals("Control")) {
            boolean isDecorator = children.size() == 1
                    && translation
                            .declared(Kind.CONTROL, node.id)
                            .filter(TypeDeclaration::isDecorator)
                            .isPresent();
            return isDecorator ? Kind.DECORATOR : Kind.CONTROL;
        }
        if (node.category.equals("Condition")) {
            knowledge.note(node.id, "conditions");
        }
        boolean isCondition = knowledge.has(node.id, "conditions")
                || translation.declared(Kind.CONDITION, node.id).isPresent();
        return isCondition ? Kind.CONDITION : Kind.ACTION;
    }

    /** With no model to say, a port that only ever gets keys of one type may be one that the node writes. */
    private void guessDirection(GameType type, String name, String value, XmlNode node, BlackboardKeys.Scope scope) {
        InferredType guess = type.port(name).guess;
        boolean couldBeWritten = BlackboardKeys.keyIn(name, value)
                .map(key -> scope.read(key, node.origin))
                .filter(key -> !key.isSure() || !guess.isSure() || key.type().equals(guess.type()))
                .isPresent();
        if (!couldBeWritten) {
            knowledge.note(name, "inputs of", node.id);
        }
        Optional<Parameter> declared = translation.declaredParameter(type.kind, node.id, name);
        boolean isWritten = declared.map(Parameter::isOutput).orElse(!knowledge.has(name, "inputs of", node.id));
        if (isWritten && declared.isEmpty() && type.port(name).direction.isEmpty()) {
            type.port(name).help = "No model described this port, so it can be both read and written.";
        }
        type.port(name).direction = isWritten ? "InOut" : "";
    }

    private void give(
            OutputElement tag, GameType.Port port, Optional<String> key, String value, BlackboardKeys.Scope scope) {
        SourceRef at = tag.origin;
        boolean isText = port.guess.type().equals(ValueType.STRING);
        if (value.isBlank()) {
            if (port.direction.isEmpty() && isText && !(value + port.initial).isEmpty()) {
                tag.give(port.name, value);
            } else if (!port.initial.isEmpty()) {
                translation.warn(
                        at, port.name + " is empty, which BehaviorTree.CPP cannot read; it now has its default");
            }
        } else if (key.isPresent() && port.direction.isEmpty() && port.hasStatedType) {
            ScriptValue converted = scope.read(key.get(), at).readAs(port.guess.type());
            tag.give(port.name, "{" + converted.text() + "}");
        } else if (key.isPresent() || port.direction.equals("Out")) {
            tag.give(port.name, scope.argument(key.orElse(value.strip()), port.guess, !port.direction.isEmpty(), at));
        } else {
            String literal = literalFor(port, value);
            port.guess.isSpelt(literal);
            // With no model to say, a number is taken for one however it is written, unless it looks like a code.
            if (!literal.matches("0\\d+")) {
                port.guess.isGiven(InferredType.typeOf(literal));
            }
            tag.give(
                    port.name,
                    port.direction.isEmpty()
                            ? port.guess.spellArgument(literal)
                            : scope.locals.add(port.name, port.guess.type(), port.guess.spell(literal), at));
        }
    }
}
