import type { CanActivate, ExecutionContext } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import {
  admitsApiKeys,
  API_KEY_ROLE,
  AUTH_MESSAGES,
  meets,
  Refusal,
  TRIAL_EXPIRED,
  type Route,
} from '@ta/contracts';
import type { FastifyRequest } from 'fastify';
import { ExtractJwt, Strategy } from 'passport-jwt';
import { newId } from '../data/ids';
import type { Runtime } from '../runtime';
import { routeOf, type Admitted } from './handles';
import { forbidden } from './refusals';
import { TOKEN_ALGORITHM, tokenKeyOf, type Claims } from './token';

const signedOut = (): Refusal => new Refusal(401, 'auth/signed-out', AUTH_MESSAGES['auth/signed-out']);

/** What any signed-in user may do in identity concerns their own account, not the company's records. */
function staysOpenAfterTrial({ method, service, access, afterTrial }: Route): boolean {
  return method === 'GET' || afterTrial === true || (service === 'identity' && access === 'signed-in');
}

function admit(route: Route, { via, actor }: Claims): void {
  const { access, beforePasswordChange } = route;
  if (access === 'public') return;
  if (access === 'internal') {
    if (via !== 'service') throw forbidden();
    return;
  }
  if (!actor) throw signedOut();
  if (actor.mustChangePassword && !beforePasswordChange)
    throw new Refusal(403, 'auth/password-change-required', AUTH_MESSAGES['auth/password-change-required']);
  if (actor.role === API_KEY_ROLE && !admitsApiKeys(route))
    throw forbidden('Hesaplar, kullanıcılar ve anahtarlar API anahtarıyla yönetilemez');
  if (!meets(actor, access)) throw forbidden();
  if (actor.isReadOnly && !staysOpenAfterTrial(route))
    throw new Refusal(402, 'plan/trial-expired', TRIAL_EXPIRED);
}

/** Verifies the signed token and the route's requirement. A handler without a contract is denied. */
export function createAccessGuard(runtime: Runtime): CanActivate {
  // Passport's registry is global, so services that share a process each need a name of their own.
  const strategyName = `${runtime.name}-${newId()}`;

  class TokenStrategy extends PassportStrategy(Strategy, strategyName) {
    validate(claims: Claims): Claims {
      return claims;
    }
  }
  new TokenStrategy({
    jwtFromRequest: ExtractJwt.fromAuthHeaderAsBearerToken(),
    secretOrKey: tokenKeyOf(runtime.settings.TA_SERVICE_SECRET) as unknown as Buffer,
    algorithms: [TOKEN_ALGORITHM],
    audience: runtime.name,
  });

  class AccessGuard extends AuthGuard(strategyName) {
    override handleRequest<User>(
      _error: unknown,
      claims: User | false,
      _info: unknown,
      execution: ExecutionContext,
    ): User {
      if (!claims) throw signedOut();
      const route = routeOf(execution.getHandler());
      if (!route) throw forbidden();
      admit(route, claims as unknown as Claims);
      const admitted: Admitted = { runtime, claims: claims as unknown as Claims };
      Object.assign(execution.switchToHttp().getRequest<FastifyRequest>(), { admitted });
      return claims;
    }
  }
  return new AccessGuard();
}
