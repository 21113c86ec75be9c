package dev.wits.diagram.form;

import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Words an {@code Expect}, a clause for each thing that it expects. */
final class ExpectWording {
    private final Element expect;
    private final Sentence sentence;
    private int clauses;

    ExpectWording(Element expect, Sentence sentence) {
        this.expect = expect;
        this.sentence = sentence;
    }

    void write() {
        sentence.say("Expect ");
        clause("Trace", trace -> trace(trace, false));
        clause("Did", did -> did(did, false));
        clause("Status", status -> sentence.say("the result to be ").value(status));
        clause("States", states -> states(NameLists.names(states)));
        clause("Chosen", option -> nameOr("no option", option).say(" to be chosen"));
        clause("Plan", plan -> {
            sentence.say("the plan to be ");
            nameOr("empty", plan);
        });
        clause("Option", option -> sentence.value(option).say(" to score ").value(expect.value("Score")));
        clause("That", that -> sentence.say("that ").value(that));
        clause(
                "Started",
                action -> StepWording.with(
                        GivenArguments.of(expect), sentence.value(action).say(" to have started")));
        clause("Sent", events -> sent(NameLists.words(events)));
        if (clauses == 0) {
            sentence.value("");
        }
    }

    private void clause(String attribute, Consumer<String> write) {
        if (expect.attribute(attribute).isPresent()) {
            if (clauses++ > 0) {
                sentence.say(", and ");
            }
            write.accept(expect.value(attribute));
        }
    }

    private Sentence nameOr(String nothing, String name) {
        return name.isEmpty() ? sentence.say(nothing) : sentence.value(name);
    }

    private void states(List<String> states) {
        sentence.say(states.size() > 1 ? "the states to be " : "the state to be ");
        sentence.list(states.isEmpty() ? List.of("") : states, " and ", sentence::value);
    }

    private void sent(List<String> events) {
        sentence.list(events.isEmpty() ? List.of("") : events, ", then ", event -> nameOr("no event", event))
                .say(" to be sent");
    }

    /** What one action does in a row is told together: "Walk to start, tick and succeed", or "Walk started and ticked". */
    void trace(String trace, boolean past) {
        deeds(NameLists.words(trace), past);
    }

    private void deeds(List<String> words, boolean past) {
        List<Map.Entry<String, List<String>>> deeds = new ArrayList<>();
        for (String word : words) {
            int colon = word.indexOf(':');
            String action = word.substring(colon + 1);
            if (deeds.isEmpty() || !deeds.get(deeds.size() - 1).getKey().equals(action)) {
                deeds.add(Map.entry(action, new ArrayList<>()));
            }
            deeds.get(deeds.size() - 1).getValue().add(verbOf(word.substring(0, Math.max(0, colon)), past));
        }
        if (deeds.isEmpty()) {
            sentence.say(past ? "no action ran" : "no action to have run");
        }
        sentence.list(
                deeds,
                ", then ",
                deed -> sentence.value(deed.getKey())
                        .say(past ? " " : " to ")
                        .list(deed.getValue(), " and ", sentence::say));
    }

    /** Tells what was new in a tick: "Walk to be aborted, then Fight to be entered". */
    void did(String did, boolean past) {
        List<String> words = Arrays.stream(did.split(","))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .map(word -> word.equalsIgnoreCase("log") ? "log:a line" : word)
                .toList();
        if (words.isEmpty()) {
            sentence.say(past ? "nothing new happened" : "nothing new");
        } else {
            deeds(words, past);
        }
    }

    private static String verbOf(String happening, boolean past) {
        return switch (happening.toLowerCase(Locale.ROOT)) {
            case "start" -> past ? "started" : "start";
            case "tick" -> past ? "ticked" : "tick";
            case "success" -> past ? "succeeded" : "succeed";
            case "failure" -> past ? "failed" : "fail";
            case "abort" -> past ? "was aborted" : "be aborted";
            case "enter" -> past ? "was entered" : "be entered";
            case "choose" -> past ? "was chosen" : "be chosen";
            case "send" -> past ? "was sent" : "be sent";
            case "log" -> past ? "was logged" : "be logged";
            default -> happening + "…";
        };
    }
}
