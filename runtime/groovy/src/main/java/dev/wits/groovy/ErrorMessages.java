package dev.wits.groovy;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the Groovy compiler's errors in a designer's words, each with a remedy. */
final class ErrorMessages {
    private record Rule(Pattern groovys, String ours) {
        Rule(String groovys, String ours) {
            this(Pattern.compile(groovys), ours);
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    "Unexpected (?:input|character): '.*([“”‘’])'?.*",
                    "$1 is a curly quote; type a straight one, ' or \""),
            new Rule(
                    "(?:Unexpected (?:input|character)|Missing '|token recognition|.*expecting).*",
                    "Groovy cannot read the script from here; look for a missing bracket, quote or value"),
            new Rule(
                    "Cannot assign value of type Target to variable of type Vector.*",
                    "this is of type Target, but Vector is needed; add .position"),
            new Rule(
                    "Cannot assign value of type (\\S+) to variable of type (\\S+).*",
                    "this is of type $1, but $2 is needed; convert it, as in x as $2, or change the variable's type"),
            new Rule(
                    "Possible loss of precision from (\\S+) to (\\S+).*",
                    "this is of type $1, but $2 is needed; convert it, as in ($2) x, or change the variable's type"),
            new Rule(
                    "Cannot set read-only property: (\\w+).*",
                    "'$1' can only be read; keep the new value in a variable"),
            new Rule(
                    "No such property: (\\w+) for class: (\\S+).*",
                    "this is of type $2, which has no property '$1'; check what stands before the dot"),
            new Rule(
                    ".*#\\$divide\\(.*",
                    "only a number or a vector can be divided, and only by a number; check both sides"),
            new Rule(
                    "Cannot (?:find matching method|call) WitsScript\\d+#(\\w+Facts?)\\$.*",
                    "a value given to $1 has the wrong type; check the types that the FactType declares"),
            new Rule(
                    "Cannot (?:find matching method|call) WitsScript\\d+#(\\w+)(\\(.*?\\)).*",
                    "$1 cannot be called with these values; check how many it takes, and their types"),
            new Rule(
                    "Cannot find matching method (\\S+)#(\\w+)\\((.*?)\\).*",
                    "the type $1 has no $2($3); check the values' types, and declare a type for each parameter"),
            new Rule("unable to resolve class (\\S+).*", "there is no type '$1'; use def, or check its name"));

    private ErrorMessages() {}

    static String of(String groovys) {
        String plain = groovys.replace("[Static type checking] - ", "")
                .replaceAll("\\b(?:java\\.(?:lang|util|math)|dev\\.wits\\.(?:groovy|runtime)|groovy\\.lang)\\.", "")
                .replaceAll("\\bScriptPosition\\b", "Target")
                .replaceAll("\\s+", " ")
                .strip();
        for (Rule rule : RULES) {
            Matcher matcher = rule.groovys.matcher(plain);
            if (matcher.matches()) {
                return matcher.replaceFirst(rule.ours);
            }
        }
        return "Groovy says \"" + plain + "\"; change the script here";
    }
}
