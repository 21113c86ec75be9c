<?xml version="1.0" encoding="UTF-8"?>
<!-- A state machine: nested states, each trigger, priorities and the queues. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <ActionType Name="Work"/>
  <Blackboard Name="Board">
    <Variable Name="flag" Type="Bool"/>
    <Variable Name="n" Type="Int"/>
  </Blackboard>
  <Machine Name="Triggers" Blackboard="Board" Initial="Outer">
    <Transition Event="quit" To="Failed" Priority="1"/>
    <Final Name="Failed" Result="Failure"><OnEnter><Log Message="failed"/></OnEnter></Final>
    <State Name="Outer" Initial="Working">
      <OnEnter><Log Message="enter Outer"/></OnEnter>
      <OnInitial><Log Message="on to the initial state"/></OnInitial>
      <OnExit><Log Message="exit Outer"/></OnExit>
      <Transition Event="inside" To="Resting" Internal="true"/>
      <Transition Event="outside" To="Resting"/>
      <State Name="Resting">
        <Transition After="0.2s" To="Working"><Log Message="{timeInState} {inState('Outer')} {inState('Working')}"/></Transition>
        <Transition Event="quit" To="Working"/>
      </State>
      <State Name="Working">
        <Do><Action Type="Work"/></Do>
        <OnExit><Log Message="exit Working"/></OnExit>
        <Transition On="Success" To="Resting"/>
        <Transition On="Failure"><Log Message="it stays"/></Transition>
        <Transition When="flag" To="Resting"/>
      </State>
    </State>
  </Machine>
  <Machine Name="Queues">
    <State Name="Start">
      <OnEnter><Send Event="external" To="Machine"/><Send Event="internal"/></OnEnter>
      <Transition Event="external" To="Done"/>
      <Transition Event="*"><Log Message="{eventName}"/></Transition>
    </State>
    <Final Name="Done"/>
  </Machine>
  <Machine Name="Spins">
    <State Name="Ping"><Transition To="Pong"/></State>
    <State Name="Pong"><Transition To="Ping"/></State>
  </Machine>
</Wits>
