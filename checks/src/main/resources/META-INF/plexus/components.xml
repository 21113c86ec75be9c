<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.codehaus.plexus.compiler.Compiler</role>
      <role-hint>checking-javac</role-hint>
      <implementation>dev.wits.checks.CheckingCompiler</implementation>
    </component>
  </components>
</component-set>
