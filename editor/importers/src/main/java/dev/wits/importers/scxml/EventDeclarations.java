package dev.wits.importers.scxml;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.scxml.EcmaValue.Kind;
import dev.wits.importers.translation.OutputElement;
import dev.wits.importers.translation.SourceRef;
import dev.wits.importers.translation.Translation;
import dev.wits.schema.declaration.TypeDeclaration;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Declares the events that carry data. A chart declares none, so each gets the fields that it is sent or read with. */
final class EventDeclarations {
    /** A {@code Send} has these attributes of its own. */
    private static final List<String> SEND_ATTRIBUTES = List.of("Event", "To", "After", "Key");

    private final Translation translation;
    private final NavigableMap<String, Event> events = new TreeMap<>();
    private final Map<Reading, Element> firstReaders = new LinkedHashMap<>();

    /** A parameter that is read after the events which a descriptor matches, or with "" after any. */
    private record Reading(String descriptor, String parameter) {}

    /** A {@code Send}, and the arguments that it is yet to be given. */
    private record Sending(OutputElement node, Map<String, String> arguments) {}

    private record Event(String name, Element firstMention, Set<String> parameters, List<Sending> sendings) {
        boolean isAlwaysSentWith(String parameter) {
            return !sendings.isEmpty()
                    && sendings.stream().allMatch(sending -> sending.arguments.containsKey(parameter));
        }
    }

    EventDeclarations(Translation translation) {
        this.translation = translation;
    }

    /** Returns the names in a transition's {@code event}, without the endings that mean nothing, and "*" for any. */
    static List<String> descriptorsOf(Element transition) {
        return SupportedElements.words(transition.value("event")).stream()
                .map(written -> written.replaceFirst("\\.\\*?$", ""))
                .map(name -> name.isEmpty() ? "*" : name)
                .toList();
    }

    void noteAwaited(String descriptor, Element transition) {
        if (!descriptor.matches("\\*|(done\\.state|error)(\\..*)?")) {
            event(descriptor, transition);
        }
    }

    void noteSent(String name, OutputElement send, Map<String, String> arguments) {
        Event event = event(name, send.element());
        event.parameters.addAll(arguments.keySet());
        event.sendings.add(new Sending(send, arguments));
    }

    void noteRead(Element reader, String parameter) {
        List<String> descriptors = reader.outwards()
                .filter(at -> at.is("transition"))
                .findFirst()
                .map(EventDeclarations::descriptorsOf)
                .orElse(List.of());
        for (String descriptor : descriptors.isEmpty() || descriptors.contains("*") ? List.of("") : descriptors) {
            firstReaders.putIfAbsent(new Reading(descriptor, parameter), reader);
        }
    }

    private Event event(String name, Element mention) {
        return events.computeIfAbsent(
                name, unused -> new Event(name, mention, new LinkedHashSet<>(), new ArrayList<>()));
    }

    /** Gives each {@code Send} its arguments, and returns the event types that the project lacks. */
    List<OutputElement> finish(TypeInference types) {
        firstReaders.forEach((reading, reader) -> declare(reading, reader, kindOf(reading.parameter, types)));
        List<OutputElement> declarations = new ArrayList<>();
        for (Event event : events.values()) {
            event.sendings.forEach(sending -> giveArguments(event, sending, types));
            Optional<TypeDeclaration> own = translation.declaredEvent(event.name);
            if (own.isPresent()) {
                compare(event, own.get());
            } else if (!event.parameters.isEmpty()) {
                declarations.add(declaration(event, types));
            }
        }
        return declarations;
    }

    private void declare(Reading reading, Element reader, Kind kind) {
        boolean isAfterAny = reading.descriptor.isEmpty();
        Collection<Event> matches = isAfterAny ? events.values() : matchesOf(reading.descriptor);
        translation.expand(isAfterAny ? matches.size() : 0, SourceRef.of(reader));
        matches.stream()
                .filter(event -> !isAfterAny || event.sendings.isEmpty())
                .forEach(event -> event.parameters.add(reading.parameter));
        if (matches.isEmpty() || !matches.stream().allMatch(event -> event.isAlwaysSentWith(reading.parameter))) {
            translation.report.warning(
                    reader,
                    "this reads the event's parameter " + quote(reading.parameter) + " as a " + kind.type
                            + ", which is " + kind.zero + " unless the sender gives it, and then counts as undefined;"
                            + " check the type in its EventType");
        }
    }

    private List<Event> matchesOf(String descriptor) {
        return Stream.concat(
                        Stream.ofNullable(events.get(descriptor)),
                        events.subMap(descriptor + ".", descriptor + "/").values().stream())
                .toList();
    }

    private static void giveArguments(Event event, Sending sending, TypeInference types) {
        sending.arguments.forEach((parameter, value) -> give(sending.node, parameter, value));
        // Without its Argument, a parameter with such a name would take the Send's own attribute.
        for (String parameter : event.parameters) {
            if (isSendAttribute(parameter) && !sending.arguments.containsKey(parameter)) {
                give(sending.node, parameter, kindOf(parameter, types).zeroLiteral());
            }
        }
    }

    private static void give(OutputElement send, String parameter, String value) {
        if (isSendAttribute(parameter)) {
            send.add(new OutputElement("Argument", send.origin)
                    .with("Name", parameter)
                    .saying(value));
        } else {
            send.give(parameter, value);
        }
    }

    private static boolean isSendAttribute(String parameter) {
        return SEND_ATTRIBUTES.stream().anyMatch(parameter::equalsIgnoreCase);
    }

    private void compare(Event event, TypeDeclaration own) {
        for (String parameter : event.parameters) {
            if (own.parameters().stream().noneMatch(declared -> declared.name().equals(parameter))) {
                translation.report.warning(
                        event.firstMention,
                        "the project's EventType " + quote(event.name) + " has no parameter " + quote(parameter)
                                + ", so reading it is a fault; add it there");
            }
        }
    }

    private static OutputElement declaration(Event event, TypeInference types) {
        OutputElement type = new OutputElement("EventType", event.firstMention)
                .with("Name", event.name)
                .madeUp();
        for (String parameter : event.parameters) {
            Kind kind = kindOf(parameter, types);
            OutputElement declared = new OutputElement("Parameter", event.firstMention)
                    .with("Name", parameter)
                    .with("Type", kind.type);
            declared.attributes.put("Default", kind.zeroLiteral());
            type.add(declared);
        }
        return type;
    }

    private static Kind kindOf(String parameter, TypeInference types) {
        return types.of(TypeInference.fieldSpelling(parameter)).orElseThrow();
    }
}
