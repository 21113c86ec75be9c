<?xml version="1.0" encoding="UTF-8"?>
<!-- Parallel regions, their conflicts and done events, and both kinds of history. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <Machine Name="Regions">
    <State Name="Both" Parallel="true">
      <Transition Event="done.state.Both" To="End"/>
      <State Name="Left">
        <State Name="L1"><Transition Event="go" To="L2"/><Transition Event="clash" To="Away"/></State>
        <Final Name="L2"/>
      </State>
      <State Name="Right">
        <Transition Event="done.state.Left"><Log Message="{eventName}"/></Transition>
        <State Name="R1"><Transition Event="go" To="R2"/><Transition Event="clash" To="End"/></State>
        <State Name="R2"><Transition Event="go" To="R3"/></State>
        <Final Name="R3"/>
      </State>
    </State>
    <State Name="Away"><Transition Event="go" To="L1, R2"/></State>
    <Final Name="End"/>
  </Machine>
  <Machine Name="Histories">
    <State Name="Out">
      <Transition Event="shallow" To="Shallow"/>
      <Transition Event="deep" To="Deep"/>
    </State>
    <State Name="In">
      <History Name="Shallow" To="Second"><Log Message="nothing to remember"/></History>
      <History Name="Deep" Deep="true"/>
      <Transition Event="leave" To="Out"/>
      <State Name="First"/>
      <State Name="Second">
        <State Name="A"><Transition Event="go" To="B"/></State>
        <State Name="B"/>
      </State>
    </State>
  </Machine>
</Wits>
