package dev.wits.diagram.form;

import dev.wits.diagram.DisplayText;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.check.StepRules;
import dev.wits.schema.text.Phrase;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Says what a test and its steps do. Half-built steps are worded too. */
public final class StepWording {
    private final Element step;
    private final Sentence sentence = new Sentence();

    private StepWording(Element step) {
        this.step = step;
    }

    /** Returns a step as "Tick 3 times" or "Expect Walk to be aborted". */
    public static Sentence of(Element step) {
        StepWording wording = new StepWording(step);
        wording.step();
        return wording.sentence;
    }

    /** Returns what a test runs, as "Runs Guard with Route yard". */
    public static Sentence setupOf(Element test) {
        StepWording wording = new StepWording(test);
        wording.sentence.say("Runs ").value(test.value(test.value("Archetype").isEmpty() ? "Behavior" : "Archetype"));
        wording.optional("SetsOf", " on the sets of ");
        wording.optional("Variant", " in the variant ");
        with(GivenArguments.of(test), wording.sentence);
        wording.optional("TickTime", ", in ticks of ");
        wording.optional("Seed", ", from seed ");
        return wording.sentence;
    }

    /** Returns what was so in place of what an {@code Expect} says: "the result was Failure". */
    public static Sentence happened(Element expect, String attribute, String actual) {
        Sentence sentence = new Sentence();
        String value = actual.isEmpty() ? "none" : actual;
        switch (attribute) {
            case "Trace" -> new ExpectWording(expect, sentence).trace(actual, true);
            case "Did" -> new ExpectWording(expect, sentence).did(actual, true);
            case "Status" -> sentence.say("the result was ").value(value);
            case "States" ->
                sentence.say(actual.contains(",") ? "the states were " : "the state was ")
                        .value(value);
            case "Plan" -> sentence.say("the plan was ").value(value);
            case "Score" ->
                sentence.value(expect.value("Option")).say(" scored ").value(value);
            default ->
                sentence.value(actual.isEmpty() ? "nothing" : actual).say(" was " + attribute.toLowerCase(Locale.ROOT));
        }
        return sentence;
    }

    private void step() {
        ElementType type =
                step.type().filter(Definitions.TEST.parts()::contains).orElse(Parts.COMMENT);
        if (type.equals(TestSteps.MOCK)) {
            mock();
        } else if (type.equals(TestSteps.OUTPUT)) {
            settings(
                    GivenArguments.of(step),
                    sentence.say("Let ").value(step.value("Type")).say(" give "));
        } else if (type.equals(TestSteps.ANSWER)) {
            answer();
        } else if (type.equals(TestSteps.RESUME)) {
            resume();
        } else if (type.equals(TestSteps.ENTITY)) {
            entity();
        } else if (type.equals(TestSteps.EXPECT)) {
            new ExpectWording(step, sentence).write();
        } else if (type.equals(TestSteps.EXPECT_DECISION)) {
            decision();
        } else {
            summary(type);
        }
    }

    private void summary(ElementType type) {
        Phrase phrase = Phrase.of(type.summary(), step::value);
        Map<AttributeType, String> values = DisplayText.written(step, type.attributes());
        for (Phrase.Part part : phrase.parts()) {
            if (part.isSlot()) {
                sentence.value(DisplayText.inSlot(part, values));
            } else {
                sentence.say(part.text());
            }
        }
        if (phrase.isEmpty()) {
            sentence.value(step.tag());
        } else if (type.has(Trait.ARGUMENTS)) {
            with(GivenArguments.of(step), sentence);
        }
    }

    /** Reads "Expect it to run Engage, then choose Shoot, within 1s". */
    private void decision() {
        List<String> decisions = NameLists.names(step.value("Is"));
        String within = step.value("Within").isEmpty()
                ? TestSteps.EXPECT_DECISION.attribute("Within").orElseThrow().defaultText()
                : step.value("Within");
        if (decisions.isEmpty()) {
            sentence.say("Expect no new decision for ").value(within);
            return;
        }
        sentence.say("Expect it to ").list(decisions, ", then ", decision -> {
            int colon = decision.indexOf(':');
            sentence.say(decision.substring(0, colon + 1).replace(':', ' ')).value(decision.substring(colon + 1));
        });
        sentence.say(", within ").value(within);
    }

    private void mock() {
        sentence.say("Let ");
        if (step.value("Type").equals("*")) {
            sentence.say("everything else");
        } else {
            sentence.value(step.value("Type"));
        }
        List<String> results = NameLists.words(step.value("Returns"));
        sentence.say(" ")
                .list(
                        results.isEmpty() ? List.of("Success") : results,
                        ", then ",
                        result -> sentence.say(verbOf(result)));
        if (step.flag("Repeat")) {
            sentence.say(", over and over");
        } else {
            optional("Repeat", ", with Repeat ");
        }
        if (step.flag("TickChildren")) {
            sentence.say(", and tick its children");
        } else {
            optional("TickChildren", ", with TickChildren ");
        }
    }

    private void answer() {
        sentence.say("Let ");
        switch (step.value("About").toLowerCase(Locale.ROOT)) {
            case "lineofsight" -> sentence.say("line of sight be ");
            case "nearby" -> sentence.say("those nearby be ");
            case "markers" -> sentence.say("the markers be at ");
            case "inregion" -> sentence.say("being in a region be ");
            case "camera" -> sentence.say("the camera be at ");
            case "keepplanning" -> sentence.say("leave to keep planning be ");
            case "random" -> sentence.say("the random draw be ");
            default -> {
                sentence.value(step.value("Type"));
                optional("About", " about ");
                sentence.say(" give ");
            }
        }
        sentence.list(
                List.of(step.value("Gives").split("\\|", -1)), ", then ", answer -> sentence.value(answer.strip()));
    }

    private void resume() {
        sentence.say(step.text().isBlank() ? "Start the clock" : "Take up where the recorded agent was");
        optional("Time", ", at ");
    }

    private static String verbOf(String result) {
        return switch (StepRules.result(result).orElse("")) {
            case "Success" -> "succeed";
            case "Failure" -> "fail";
            case "Running" -> "keep running";
            default -> result;
        };
    }

    /** What an {@code Entity} leaves out stays as it was, so only what it gives is told. */
    private void entity() {
        Map<String, String> given = new LinkedHashMap<>();
        for (AttributeType attribute : TestSteps.ENTITY.attributes()) {
            String value = step.value(attribute.name());
            if (!value.isEmpty() && !attribute.name().equals("Name")) {
                given.put(attribute.name().toLowerCase(Locale.ROOT), value);
            }
        }
        given.putAll(GivenArguments.of(step));
        String name = step.value("Name");
        boolean isKnown = name.equals("self")
                || step.parent().orElseThrow().children(step.tag()).stream()
                        .anyMatch(other -> other.start() < step.start()
                                && other.value("Name").equals(name));
        if (isKnown && !given.isEmpty()) {
            sentence.say("Give ").value(name).say(" ");
            settings(given, sentence);
        } else {
            with(given, sentence.say("Place ").value(name));
        }
    }

    private void optional(String attribute, String words) {
        if (!step.value(attribute).isEmpty()) {
            sentence.say(words).value(DisplayText.bare(step.value(attribute)));
        }
    }

    static void with(Map<String, String> settings, Sentence sentence) {
        if (!settings.isEmpty()) {
            settings(settings, sentence.say(" with "));
        }
    }

    private static void settings(Map<String, String> settings, Sentence sentence) {
        sentence.list(
                List.copyOf(settings.entrySet()),
                " and ",
                setting -> sentence.say(setting.getKey() + " ").value(DisplayText.bare(setting.getValue())));
    }
}
