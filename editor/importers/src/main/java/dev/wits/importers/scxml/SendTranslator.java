package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.scxml.EcmaValue.Kind;
import dev.wits.importers.translation.ImportReport;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.expression.Lexer;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.xml.Element;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates {@code raise}, {@code send} and {@code cancel}. */
final class SendTranslator {
    private static final Set<String> SCXML_PROCESSOR =
            Set.of("", "scxml", "http://www.w3.org/TR/scxml/#SCXMLEventProcessor");
    private static final Pattern OWN_SESSION = Pattern.compile("(['\"])#_scxml_\\1\\s*+\\+\\s*+_sessionid");
    private static final Pattern DURATION = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,15})?|\\.\\d{1,15})(ms|s|m|h|d)");
    private static final Map<String, Integer> SECONDS_IN = Map.of("m", 60, "h", 3600, "d", 86_400);
    private static final Pattern PLUS_UNIT = Pattern.compile("\\+\\s*+(['\"])(m?s)\\1[\\s;]*+\\z");

    private final String keyPrefix;
    private final ChartVariables variables;
    private final DataTranslator data;
    private final EcmaTranslator expressions;
    private final EventDeclarations events;
    private final Translation translation;
    private final ImportReport report;
    private final List<OutputElement> counter = new ArrayList<>();
    private boolean hasDelayed;

    /** Keys begin with the machine's name, since all the machines of an agent share them. */
    SendTranslator(
            String machine,
            ChartVariables variables,
            DataTranslator data,
            EcmaTranslator expressions,
            EventDeclarations events,
            Translation translation) {
        this.keyPrefix = machine + ".";
        this.variables = variables;
        this.data = data;
        this.expressions = expressions;
        this.events = events;
        this.translation = translation;
        this.report = translation.report;
    }

    /** Returns the variable that numbers the ids for {@code idlocation}, if any is needed. */
    List<OutputElement> variables() {
        return counter;
    }

    OutputElement raise(Element raise) {
        return node(raise, raise.value("event"), Map.of());
    }

    List<OutputElement> send(Element send) {
        List<OutputElement> nodes = new ArrayList<>();
        Optional<EcmaValue> id = idOf(send, nodes);
        Map<String, String> arguments = argumentsOf(send);
        constant(send, "type")
                .filter(type -> !SCXML_PROCESSOR.contains(type))
                .ifPresent(type -> refuse(send, "type", type, "only SCXML's own events can be sent; remove it"));
        String target = OWN_SESSION.matcher(send.value("targetexpr")).matches()
                ? ""
                : constant(send, "target").orElse("");
        if (!target.isEmpty() && !target.equals("#_internal")) {
            refuse(send, "target", target, "a chart can send only to itself; remove it, and set To after importing");
        }
        nodes.add(withDelay(
                send,
                after -> forEachValue(send, "event", event -> {
                    OutputElement node = node(send, event, arguments);
                    if (after.isEmpty()) {
                        return node.with("To", target.isEmpty() ? "Machine" : "");
                    }
                    warnOfDelay(send);
                    return node.with("After", after)
                            .with("Key", id.map(this::key).orElse(""));
                })));
        return nodes;
    }

    OutputElement cancel(Element cancel) {
        Optional<EcmaValue> id = text(cancel, "sendid");
        if (id.flatMap(EcmaValue::literal).filter(String::isEmpty).isPresent()) {
            report.error(cancel, "it names nothing to cancel; add sendid=\"...\"");
        }
        return new OutputElement("Cancel", cancel).with("Key", id.map(this::key).orElse(keyPrefix));
    }

    private OutputElement node(Element element, String event, Map<String, String> arguments) {
        if (event.isEmpty()) {
            report.error(element, "it names no event; add event=\"...\"");
        }
        OutputElement node = new OutputElement("Send", element).with("Event", event);
        events.noteSent(event, node, arguments);
        return node;
    }

    private String key(EcmaValue id) {
        return id.literal()
                .map(literal -> EcmaValue.string(keyPrefix + literal))
                .orElseGet(() -> EcmaValue.string(keyPrefix).infix("+", EcmaValue.SUM, id, Kind.STRING))
                .asAttribute();
    }

    /** Returns a send's id, and adds the nodes that make one for its {@code idlocation}. */
    private Optional<EcmaValue> idOf(Element send, List<OutputElement> nodes) {
        for (DataAssignment location : variables.assignmentsIn(send)) {
            if (data.valueOf(location).isPresent()) {
                String count = counterFor(send);
                EcmaValue id = EcmaValue.of("'send.' + " + count, Kind.STRING, EcmaValue.SUM, false);
                nodes.add(OutputElement.set(count, count + " + 1", SourceRef.of(send)));
                nodes.addAll(data.set(location.name(), id, send));
                return Optional.of(id);
            }
        }
        return Optional.of(send.value("id")).filter(id -> !id.isEmpty()).map(EcmaValue::string);
    }

    private String counterFor(Element send) {
        if (counter.isEmpty()) {
            counter.add(new OutputElement("Variable", send)
                    .with("Name", variables.unusedName("sendCount"))
                    .with("Type", "Int")
                    .madeUp());
        }
        return counter.get(0).attributes.getOrDefault("Name", "");
    }

    private Map<String, String> argumentsOf(Element send) {
        Map<String, String> arguments = new LinkedHashMap<>();
        for (DataAssignment field : DataAssignment.dataOf(send)) {
            Element element = field.value().element();
            String parameter = element.is("param") ? field.name() : TypeInference.parameterFor(field.name());
            Optional<EcmaValue> value = expressions.valueFor(TypeInference.fieldSpelling(field.name()), field.value());
            if (Lexer.isName(parameter)) {
                value.ifPresent(term -> arguments.put(parameter, term.asAttribute()));
            } else {
                report.error(
                        element,
                        field.place(),
                        quote(parameter) + " cannot name an event's parameter; use letters, digits and _");
            }
        }
        return arguments;
    }

    /** Makes the node for a send's {@code After}, which is "" if it has no delay. */
    private OutputElement withDelay(Element send, Function<String, OutputElement> nodeFor) {
        EcmaSource code = EcmaSource.in(send, "delayexpr");
        Matcher unit = PLUS_UNIT.matcher(code.text());
        if (unit.find() && expressions.attempt(code).filter(EcmaValue::isText).isPresent()) {
            Optional<EcmaValue> amount = expressions
                    .attempt(new EcmaSource(send, code.text().substring(0, unit.start()), code.places()))
                    .filter(term -> term.kind() == Kind.NUMBER);
            if (amount.isPresent()) {
                return nodeFor.apply("{" + amount.get().at(EcmaValue.PRODUCT) + " * 1" + unit.group(2) + "}");
            }
        }
        return forEachValue(send, "delay", delay -> nodeFor.apply(duration(send, delay)));
    }

    private String duration(Element send, String delay) {
        Matcher parts = DURATION.matcher(delay);
        if (!parts.matches()) {
            if (!delay.matches("0*")) {
                refuse(send, "delay", delay, "give a number and its unit, as in 500ms or 1.5s");
            }
            return "";
        }
        String unit = parts.group(2);
        BigDecimal amount =
                new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(SECONDS_IN.getOrDefault(unit, 1)));
        return amount.signum() == 0 ? "" : amount.toPlainString() + (unit.equals("ms") ? "ms" : "s");
    }

    private void warnOfDelay(Element send) {
        if (!hasDelayed) {
            hasDelayed = true;
            report.warning(
                    send,
                    "this and any other delayed event arrives in the first tick at or after its time, and from the"
                            + " start of that tick can no longer be cancelled");
        }
    }

    /** Makes a node for an attribute's value or, where an expression gives that, a choice among all that it can be. */
    private OutputElement forEachValue(Element send, String attribute, Function<String, OutputElement> nodeFor) {
        Optional<EcmaValue> term = text(send, attribute);
        if (term.flatMap(EcmaValue::literal).isPresent()) {
            return nodeFor.apply(term.get().literal().orElseThrow());
        }
        OutputElement choose = new OutputElement("Choose", send);
        for (String value :
                term.map(text -> possibleTexts(send, attribute, text)).orElse(Set.of())) {
            if (!value.isEmpty() || attribute.equals("delay")) {
                translation.expand(1, SourceRef.of(send));
                EcmaValue isIt = term.orElseThrow().infix("==", EcmaValue.EQUALITY, EcmaValue.string(value), Kind.BOOL);
                choose.add(nodeFor.apply(value).with("When", isIt.text()));
            }
        }
        if (choose.children.isEmpty() && attribute.equals("delay")) {
            // The rest of the send is still read, for its own errors.
            choose.add(nodeFor.apply("").with("When", "false"));
        }
        return choose.add(new OutputElement("AlwaysSucceed", send));
    }

    /** Returns the value of an attribute that must always have the same one. */
    private Optional<String> constant(Element send, String attribute) {
        Set<String> values = text(send, attribute)
                .map(text -> possibleTexts(send, attribute, text))
                .orElse(Set.of());
        if (values.size() > 1) {
            report.error(
                    send,
                    send.locationOf(attribute + "expr"),
                    "this has more than one value; use an <if> with a <send> for each");
        }
        return values.stream().findFirst();
    }

    private Set<String> possibleTexts(Element send, String attribute, EcmaValue text) {
        Optional<Set<String>> values = expressions.possibleTexts(text);
        if (values.isEmpty()) {
            report.error(
                    send,
                    send.locationOf(attribute + "expr"),
                    "text that is put together as the chart runs cannot be translated here; choose among literals"
                            + (attribute.equals("delay") ? ", or write a number + 'ms'" : ""));
        }
        return values.orElse(Set.of());
    }

    /** Reads an attribute, or its twin that holds an expression. It is empty only after an error. */
    private Optional<EcmaValue> text(Element element, String attribute) {
        EcmaSource code = EcmaSource.in(element, attribute + "expr");
        if (code.isEmpty()) {
            return Optional.of(EcmaValue.string(element.value(attribute)));
        }
        try {
            EcmaValue value = expressions.parse(code).value();
            if (value.kind() != Kind.STRING) {
                String remedy = attribute.equals("delay") ? "add its unit, as in time + 'ms'" : "give text";
                throw new BadValue("this is a " + value.kind().word + "; " + remedy);
            }
            return Optional.of(value);
        } catch (BadValue bad) {
            expressions.report(code, bad);
            return Optional.empty();
        }
    }

    private void refuse(Element send, String attribute, String value, String remedy) {
        report.error(
                send,
                send.locationOf(send.value(attribute).isEmpty() ? attribute + "expr" : attribute),
                "the " + attribute + " " + quote(value) + " cannot be translated; " + remedy);
    }
}
