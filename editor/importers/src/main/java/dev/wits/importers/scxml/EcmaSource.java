package dev.wits.importers.scxml;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * An ECMAScript expression in a chart.
 *
 * @param places gives where each of its characters was written
 */
record EcmaSource(Element element, String text, IntFunction<Location> places) {
    private static final ObjectReader JSON =
            new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static EcmaSource in(Element element, String attribute) {
        Optional<Attribute> given = element.attribute(attribute);
        return given.isEmpty()
                ? at(element, element.location(), "")
                : new EcmaSource(element, given.get().value(), given.get()::locationOf);
    }

    /** Makes an expression that stands for something which was written otherwise. */
    static EcmaSource at(Element element, Location location, String text) {
        return new EcmaSource(element, text, index -> location);
    }

    /** Returns an element's {@code expr} or else its content, which is JSON if it can be, and otherwise text. */
    static EcmaSource valueOf(Element element) {
        if (!element.value("expr").isEmpty() || element.text().isEmpty()) {
            return in(element, "expr");
        }
        String text = jsonIn(element)
                .map(EcmaSource::spell)
                .orElseGet(() -> EcmaValue.string(String.join(" ", SupportedElements.words(element.text())))
                        .text());
        return at(element, element.locationInText(0), text);
    }

    static Optional<JsonNode> jsonIn(Element element) {
        try {
            return Optional.of(JSON.readTree(element.text())).filter(json -> !json.isMissingNode());
        } catch (JsonProcessingException plainText) {
            return Optional.empty();
        }
    }

    static String spell(JsonNode json) {
        return json.isTextual() ? EcmaValue.string(json.asText()).text() : json.toString();
    }

    boolean isEmpty() {
        return text.isBlank();
    }
}
