package dev.wits.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wits.Library;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModulePathTest {
    @Test
    void aGamesModuleMustOpenWhatIsNotPublicAndMayKeepItsParametersNames(@TempDir Path folder) throws Exception {
        Path descriptor = Files.writeString(folder.resolve("module-info.java"), "module game {}");
        Path source = Files.writeString(folder.resolve("Dog.java"), """
                package pets;
                class Dog { @dev.wits.runtime.ActionType static void bark(int times) {} }""");
        Path engine = Path.of(Library.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path classes = folder.resolve("classes");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-parameters",
                                "--add-reads",
                                "game=ALL-UNNAMED",
                                "-cp",
                                engine.toString(),
                                "-d",
                                classes.toString(),
                                descriptor.toString(),
                                source.toString()))
                .isZero();
        Configuration modules =
                ModuleLayer.boot().configuration().resolve(ModuleFinder.of(classes), ModuleFinder.of(), Set.of("game"));
        ModuleLayer.Controller layer = ModuleLayer.defineModulesWithOneLoader(
                modules, List.of(ModuleLayer.boot()), Library.class.getClassLoader());
        Class<?> dog = layer.layer().findLoader("game").loadClass("pets.Dog");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Library.builder().types(dog))
                .withMessageStartingWith("Dog.bark: Wits cannot reach it; add 'opens pets");
        layer.addOpens(dog.getModule(), "pets", Library.class.getModule());
        assertThat(Library.builder().types(dog).palette()).contains("<Parameter Name=\"Times\" Type=\"Int\"");
    }
}
