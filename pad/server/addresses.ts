// Where the server can be reached, and so which `Host` and `Origin` headers are its own.
import type { IncomingHttpHeaders } from "node:http";
import { isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";

export const isWildcard = (address: string): boolean => address === "0.0.0.0" || address === "::";

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** A name or an address as it stands in a URL. */
export function hostnameOf(address: string): string {
  return urlOf(`http://${isIPv6(address) ? `[${address}]` : address}`)?.hostname ?? address;
}

/** The adapters of containers, virtual machines and tunnels, by name or by the maker's part of the hardware address. */
const VIRTUAL_NAME = /^(docker|br-|bridge|veth|virbr|lx[cd]|podman|cni|u?tun|tap|wg|zt|vm)|virtual|vbox|vpn|tailscale/i;
const VIRTUAL_MAKER = /^(0[8a]:00:27|00:50:56|00:15:5d|02:42|00:00:00)/;

/** The addresses by which a phone may reach a server that listens on all of them, the likeliest first. */
export function networkAddresses(adapters = networkInterfaces()): string[] {
  const doubt = ({ name, mac, address }: { name: string; mac: string; address: string }): number =>
    2 * +(VIRTUAL_NAME.test(name) || VIRTUAL_MAKER.test(mac) || address.startsWith("169.254.")) +
    +!address.startsWith("192.168.");
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => doubt(a) - doubt(b))
    .map(({ address }) => address);
}

export interface Gate {
  /** Any other name that leads here is another site's, which must not read an unpublished game or a table. */
  isOwnHost(headers: IncomingHttpHeaders): boolean;
  /** Browsers let any page open a WebSocket to any server, and say only here whose page it is. */
  isOwnOrigin(headers: IncomingHttpHeaders): boolean;
}

/** `names` are those given for listening and the address that they led to. */
export function gateOf(names: readonly string[], publicUrl: URL | undefined): Gate {
  const fixed = [LOOPBACK, "localhost", ...names.filter((name) => !isWildcard(name))].map(hostnameOf);
  if (publicUrl) fixed.push(publicUrl.hostname);
  // Asked each time, since a laptop's addresses change while it serves.
  const machine = (): string[] =>
    [
      hostname(),
      `${hostname()}.local`,
      ...Object.values(networkInterfaces()).flatMap((all = []) => all.map(({ address }) => address)),
    ].map(hostnameOf);
  return {
    isOwnHost({ host = "" }) {
      const name = /^(.+?)(:\d+)?$/.exec(host.toLowerCase())?.[1] ?? "";
      return fixed.includes(name) || (names.some(isWildcard) && machine().includes(name));
    },
    isOwnOrigin({ host = "", origin = "" }) {
      const own = [publicUrl, urlOf(`http://${host}`), urlOf(`https://${host}`)];
      return own.some((url) => url?.origin === origin);
    },
  };
}
