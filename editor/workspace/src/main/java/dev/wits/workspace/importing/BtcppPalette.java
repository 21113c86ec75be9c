package dev.wits.workspace.importing;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.project.Parameter;
import dev.wits.schema.value.ValueType;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.importing.GameType.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's own nodes in a BehaviorTree.CPP file: those that a model describes, and those that are only used. */
final class BtcppPalette {
    private final BtcppFiles files;
    private final Translation translation;
    private final Knowledge knowledge;
    private final Map<String, GameType> modelled = new HashMap<>();

    BtcppPalette(BtcppFiles files, Translation translation) {
        this.files = files;
        this.translation = translation;
        this.knowledge = translation.knowledge;
        files.models.forEach((id, model) -> {
            if (!model.tag().startsWith("SubTree") || !files.trees.containsKey(id)) {
                modelled.put(id, declare(new BtcppNode(model), id));
            }
        });
    }

    /** Returns the ports that a model describes, by name. */
    Map<String, BtcppNode> portsOf(String id) {
        Map<String, BtcppNode> ports = new LinkedHashMap<>();
        Optional.ofNullable(files.models.get(id)).stream()
                .flatMap(model -> new BtcppNode(model).children().stream())
                .filter(port -> port.id.endsWith("_port") && port.has("name"))
                .forEach(port -> ports.put(port.take("name"), port));
        return ports;
    }

    private GameType declare(BtcppNode model, String id) {
        if (model.category.startsWith("SubTree")) {
            translation.report.warning(
                    model.origin, "this subtree is declared but has no body, so an action stands in for it");
        }
        GameType type = translation.type(kindOf(model.category).orElse(Kind.ACTION), id, model.origin);
        type.help = model.children().stream()
                .filter(part -> !part.id.endsWith("_port"))
                .map(part -> Stream.concat(part.unread().values().stream(), textsIn(part.element))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" "))
                .strip();
        portsOf(id).forEach((name, port) -> describe(type.port(name), port));
        return type;
    }

    private static Stream<String> textsIn(Element element) {
        Stream<String> inner = element.children().stream()
                .flatMap(child -> Stream.concat(child.attributes().stream().map(Attribute::value), textsIn(child)));
        return Stream.concat(Stream.of(element.text()), inner)
                .map(LenientXml::plain)
                .filter(text -> !text.isEmpty());
    }

    private static void describe(GameType.Port port, BtcppNode model) {
        port.origin = model.origin;
        port.direction = model.id.equals("input_port") ? "" : model.id.equals("output_port") ? "Out" : "InOut";
        String cpp = model.take("type");
        Optional<ValueType> type = typeOf(cpp);
        type.ifPresent(port.guess::isGiven);
        port.unit = cpp.contains("milliseconds") ? "ms" : "";
        String initial = model.take("default").replaceAll("^\"(.*)\"$", "$1");
        String remark = !cpp.isEmpty() && type.isEmpty() ? " In C++, " + cpp + "." : "";
        if (!initial.isEmpty()
                && port.direction.isEmpty()
                && BtcppBlackboards.keyIn("", initial).isEmpty()) {
            String literal = literalFor(port, initial);
            if (Guess.fits(Guess.typeOf(literal), type.orElse(ValueType.STRING))) {
                port.guess.isGiven(Guess.typeOf(literal));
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
        return Optional.ofNullable(Map.of(
                        "bool",
                        ValueType.BOOL,
                        "float",
                        ValueType.FLOAT,
                        "double",
                        ValueType.FLOAT,
                        "string",
                        ValueType.STRING)
                .get(plain));
    }

    private static String literalFor(GameType.Port port, String value) {
        boolean isDigitForBool = port.guess.isSure()
                && port.guess.type().equals(ValueType.BOOL)
                && value.strip().matches("[01]");
        if (isDigitForBool) {
            return String.valueOf(BtcppNode.isTrue(value));
        }
        return port.guess.isSure() && port.guess.type().isNumber()
                ? value.replaceAll("(?<=^[-+\\d.]{1,20})[fF]$", "")
                : value;
    }

    private static Optional<Kind> kindOf(String category) {
        return Optional.ofNullable(Map.of(
                        "Action",
                        Kind.ACTION,
                        "Condition",
                        Kind.CONDITION,
                        "Control",
                        Kind.CONTROL,
                        "Decorator",
                        Kind.DECORATOR)
                .get(category));
    }

    /** Translates a use of one of the game's nodes, with these values for its ports. */
    Tag use(BtcppNode node, Map<String, String> values, List<Tag> children, BtcppBlackboards.Scope scope) {
        GameType known = modelled.get(node.id);
        GameType type = known != null && (children.isEmpty() || known.kind.tag.equals("Control"))
                ? known
                : translation.type(guessKind(node, children), node.id, node.origin);
        Map<String, BtcppNode> ports = portsOf(node.id);
        Map<String, String> given = new LinkedHashMap<>(values);
        ports.forEach((name, port) -> Optional.of(port.take("default"))
                .filter(initial -> BtcppBlackboards.keyIn(name, initial).isPresent())
                .ifPresent(initial -> given.putIfAbsent(name, initial)));
        Tag tag = type.use(node.origin);
        given.forEach((name, value) -> {
            if (!ports.containsKey(name)) {
                guessDirection(type, name, value, node, scope);
            }
            give(tag, type.port(name), BtcppBlackboards.keyIn(name, value), value, scope);
        });
        return tag.add(children);
    }

    private Kind guessKind(BtcppNode node, List<Tag> children) {
        if (!children.isEmpty() || node.category.equals("Control")) {
            return Kind.CONTROL;
        }
        if (node.category.equals("Condition")) {
            knowledge.note(node.id, "conditions");
        }
        boolean isCondition = knowledge.has(node.id, "conditions")
                || translation.declared(Kind.CONDITION, node.id).isPresent();
        return isCondition ? Kind.CONDITION : Kind.ACTION;
    }

    /** With no model to say, a port that only ever gets keys of one type may be one that the node writes. */
    private void guessDirection(
            GameType type, String name, String value, BtcppNode node, BtcppBlackboards.Scope scope) {
        Guess guess = type.port(name).guess;
        boolean couldBeWritten = BtcppBlackboards.keyIn(name, value)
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

    private static void give(
            Tag tag, GameType.Port port, Optional<String> key, String value, BtcppBlackboards.Scope scope) {
        if (!port.direction.isEmpty() && !value.isBlank()) {
            Formula variable = key.isEmpty() && port.direction.equals("InOut")
                    ? null
                    : scope.write(key.orElse(value.strip()), tag.origin);
            if (variable == null) {
                port.guess.isGiven(Guess.typeOf(value));
                tag.give(
                        port.name,
                        "{" + scope.locals.add(port.name, port.guess.type(), port.guess.spell(value), tag.origin)
                                + "}");
            } else {
                port.guess.equate(requireNonNull(variable.variable()));
                tag.give(port.name, "{" + variable.text() + "}");
            }
        } else if (key.isPresent()) {
            Guess source = requireNonNull(scope.read(key.get(), tag.origin).variable());
            port.guess.takesFrom(source);
            Formula variable = scope.read(key.get(), tag.origin);
            // Until the types have settled it may not fit, and then another pass follows.
            Formula fitted = Guess.fits(variable.type(), port.guess.type()) ? variable.as(port.guess.type()) : variable;
            tag.give(port.name, "{" + fitted.text() + "}");
        } else if (!value.isBlank()) {
            String literal = literalFor(port, value);
            boolean isCode = !port.guess.isSure() && literal.matches("0\\d+");
            port.giveLiteral(tag, literal, isCode ? ValueType.STRING : Guess.typeOf(literal));
        } else if (!port.initial.isEmpty() && port.guess.type().equals(ValueType.STRING)) {
            tag.give(port.name, "");
        }
    }
}
